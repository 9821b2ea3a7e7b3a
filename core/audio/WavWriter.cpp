#include "core/audio/WavWriter.h"

#include "core/text/Text.h"

#include <QDataStream>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace refrain {
namespace {

constexpr quint16 floatWavBits = 32;

/// Returns the integer that stands for a sample of 1.
float fullScaleOf(quint16 bits)
{
    return std::ldexp(1.0F, bits - 1);
}

/// Writes integers of 16 or 24 bits, or floats of 32.
void writeWavWithBits(const QString& path, std::span<const float> samples, int sampleRate, quint16 bits)
{
    constexpr quint16 integerEncoding = 1, floatEncoding = 3, channels = 1;
    const bool isFloat = bits == floatWavBits;
    const quint16 frameBytes = bits / 8;
    const quint32 formatBytes = isFloat ? 18 : 16, bytesBeforeSamples = isFloat ? 50 : 36;
    const std::size_t dataBytes = samples.size() * frameBytes, paddedBytes = dataBytes + dataBytes % 2;
    if (paddedBytes > std::numeric_limits<quint32>::max() - bytesBeforeSamples)
        failOn(path, Tr::tr("would be larger than the 4 GB that a WAV file can hold"));

    QByteArray bytes;
    QDataStream header(&bytes, QIODevice::WriteOnly);
    header.setByteOrder(QDataStream::LittleEndian);
    header.writeRawData("RIFF", 4);
    header << static_cast<quint32>(bytesBeforeSamples + paddedBytes);
    header.writeRawData("WAVEfmt ", 8);
    header << formatBytes << (isFloat ? floatEncoding : integerEncoding) << channels << sampleRate
           << sampleRate * frameBytes << frameBytes << bits;
    if (isFloat) { // Any encoding but integers gives the size of its extension, and a count of its frames.
        header << quint16{0};
        header.writeRawData("fact", 4);
        header << quint32{4} << static_cast<quint32>(samples.size());
    }
    header.writeRawData("data", 4);
    header << static_cast<quint32>(dataBytes);

    // Each sample is stored as four bytes, of which the next overwrites those that are not needed.
    const qsizetype first = bytes.size();
    bytes.append(static_cast<qsizetype>(paddedBytes) + 4, 0);
    char* out = bytes.data() + first;
    const float scale = fullScaleOf(bits);
    for (const float sample : samples) {
        qToLittleEndian(isFloat ? std::bit_cast<qint32>(sample)
                                : static_cast<qint32>(std::lrint(std::clamp(sample * scale, -scale, scale - 1))),
                        out);
        out += frameBytes;
    }
    *out = 0;
    bytes.chop(4);
    writeFile(path, bytes);
}

} // namespace

void writeWav(const QString& path, std::span<const float> samples, int sampleRate)
{
    writeWavWithBits(path, samples, sampleRate, 16);
}

void writeExactWav(const QString& path, std::span<const float> samples, int sampleRate)
{
    const auto fitIn = [&](quint16 bits) {
        return std::ranges::all_of(samples, [scale = fullScaleOf(bits)](float sample) {
            return sample >= -1 && sample < 1 && sample * scale == std::floor(sample * scale);
        });
    };
    writeWavWithBits(path, samples, sampleRate, fitIn(16) ? 16 : fitIn(24) ? 24 : floatWavBits);
}

} // namespace refrain
