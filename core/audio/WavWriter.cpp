#include "core/audio/WavWriter.h"

#include "core/text/Text.h"

#include <QDataStream>
#include <QtEndian>

#include <cmath>

namespace refrain {

void writeWav(const QString& path, std::span<const float> samples, int sampleRate)
{
    constexpr quint32 bytesBeforeSamples = 36, formatBytes = 16;
    constexpr quint16 integerEncoding = 1, channels = 1, frameBytes = 2, bits = 16;
    const std::size_t dataBytes = samples.size() * frameBytes;
    if (dataBytes > std::numeric_limits<quint32>::max() - bytesBeforeSamples)
        failOn(path, Tr::tr("would be larger than the 4 GB that a WAV file can hold"));

    QByteArray bytes;
    QDataStream header(&bytes, QIODevice::WriteOnly);
    header.setByteOrder(QDataStream::LittleEndian);
    header.writeRawData("RIFF", 4);
    header << static_cast<quint32>(bytesBeforeSamples + dataBytes);
    header.writeRawData("WAVEfmt ", 8);
    header << formatBytes << integerEncoding << channels << sampleRate << sampleRate * frameBytes << frameBytes << bits;
    header.writeRawData("data", 4);
    header << static_cast<quint32>(dataBytes);

    bytes.resize(bytes.size() + static_cast<qsizetype>(dataBytes));
    char* out = bytes.end() - dataBytes;
    for (const float sample : samples) {
        qToLittleEndian(static_cast<qint16>(std::lrint(std::clamp(sample * 32768, -32768.0F, 32767.0F))), out);
        out += frameBytes;
    }
    writeFile(path, bytes);
}

} // namespace refrain
