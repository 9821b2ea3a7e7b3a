// A triggered AudioMoth replaces silence with a 512-byte block, aligned to the file, whose first 32 samples are
// +1 or -1 and whose others are 0. They spell, lowest bit first, how many silent blocks it stands for.

#include "core/audio/Decoder.h"
#include "core/audio/WavChunks.h"
#include "core/text/Text.h"

#include <QFile>
#include <QRegularExpression>
#include <QtEndian>

namespace refrain {
namespace {

constexpr Index sampleBytes = 2;
constexpr Index markerFrames = 256;
constexpr Index markerBytes = markerFrames * sampleBytes;

std::optional<Index> silentBlocks(const char* block)
{
    constexpr int countBits = 32;
    Index count = 0;
    for (int i = 0; i < markerFrames; ++i) {
        const int sample = qFromLittleEndian<qint16>(block + i * sampleBytes);
        if (std::abs(sample) != (i < countBits ? 1 : 0))
            return {};
        if (sample == 1)
            count |= Index(1) << i;
    }
    return count;
}

std::vector<Burst> findBursts(const QString& path, qint64 dataOffset, Index storedFrames)
{
    std::vector<Burst> bursts{{0, 0, storedFrames}};
    Index offset = (dataOffset + markerBytes - 1) / markerBytes * markerBytes;
    QFile file;
    openForReading(file, path);
    file.seek(offset);
    const Index dataEnd = dataOffset + storedFrames * sampleBytes;
    char block[markerBytes];
    for (; offset + markerBytes <= dataEnd && file.read(block, markerBytes) == markerBytes; offset += markerBytes) {
        if (const std::optional<Index> silent = silentBlocks(block)) {
            const Index marker = (offset - dataOffset) / sampleBytes, resumed = marker + markerFrames;
            Burst& last = bursts.back();
            last.frames = marker - last.storedFrame;
            bursts.push_back({last.trueFrame + last.frames + *silent * markerFrames, resumed, storedFrames - resumed});
        }
    }
    return bursts;
}

/// Finding the markers takes a pass over the file, which a day of continuous sound must not pay for.
bool saysTriggered(const QString& path, const WavChunks& wav)
{
    static const QRegularExpression comment("AudioMoth.*(threshold|trigger)");
    static const QRegularExpression name(R"(\dT\.WAV)", QRegularExpression::CaseInsensitiveOption);
    return wav.comment.contains(comment) || path.contains(name) || wav.guano.contains(name);
}

} // namespace

std::unique_ptr<Decoder> restoreSilence(std::unique_ptr<Decoder> stored, const QString& path, const WavChunks& wav)
{
    if (!wav.sixteenBitMono || !saysTriggered(path, wav))
        return stored;
    std::vector<Burst> bursts = findBursts(path, wav.dataOffset, stored->info.frames);
    return placeBursts(std::move(stored), std::move(bursts));
}

} // namespace refrain
