#include "core/audio/Fingerprint.h"

#include "core/audio/Decoder.h"
#include "core/audio/WavChunks.h"
#include "core/base/Checksum.h"
#include "core/base/Parallel.h"

#include <QFile>

#include <array>

namespace refrain {
namespace {

constexpr Index fingerprintWindows = 5;

/// The first window starts the recording, and the last one ends it.
Index windowStart(Index window, Index windowLength, Index length)
{
    return std::max<Index>(length - windowLength, 0) * window / (fingerprintWindows - 1);
}

template <class T>
std::string_view bytesOfValues(std::span<T> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

} // namespace

std::uint64_t extendHash(std::uint64_t earlier, std::string_view bytes)
{
    const std::array both{earlier, checksumOf(bytes)};
    return std::max<std::uint64_t>(checksumOf(bytesOfValues(std::span<const std::uint64_t>(both))), 1);
}

std::uint64_t fingerprintOfSamples(Decoder& decoder)
{
    constexpr Index windowSamples = 4096, mostSilentWindows = 64;
    const AudioInfo& info = decoder.info;
    const Index windowFrames = windowSamples / info.channels;
    Buffer<float> window(windowSamples);
    std::uint64_t hash = 1;
    for (Index w = 0; w < fingerprintWindows; ++w) {
        // Digital silence is the same in every file, so the window moves on until it has sound in it.
        Index frame = windowStart(w, windowFrames, info.frames);
        for (Index tries = 0; tries < mostSilentWindows && frame < info.frames; ++tries, frame += windowFrames) {
            const Index got = decoder.decode(frame, std::min(windowFrames, info.frames - frame), window.data());
            const std::span<const float> samples(window.data(), got * info.channels);
            hash = extendHash(hash, bytesOfValues(samples));
            if (got == 0 || std::ranges::any_of(samples, [](float sample) { return sample != 0; }))
                break;
        }
    }
    return hash;
}

std::uint64_t fingerprintOfBytes(const QString& path, qint64 start)
{
    constexpr Index windowBytes = 4096;
    QFile file;
    openForReading(file, path);
    std::uint64_t hash = 1;
    for (Index w = 0; w < fingerprintWindows; ++w)
        if (file.seek(start + windowStart(w, windowBytes, file.size() - start)))
            hash = extendHash(hash, file.read(windowBytes).toStdString());
    return hash;
}

std::uint64_t soundChecksum(const QString& path, const AudioInfo& info, const Task& task)
{
    constexpr Index chunkBytes = 1 << 25, blockBytes = 1 << 17;
    QFile whole;
    openForReading(whole, path);
    const WavChunks wav = readWavChunks(whole);
    const Index bytes = wav.dataOffset > 0 && !wav.cutOff ? wav.dataBytes : whole.size() - wav.dataOffset;
    std::vector<std::uint64_t> sums(chunkCount(bytes, chunkBytes));
    parallelChunks(bytes, chunkBytes, task, [&](Index begin, Index end) {
        QFile file;
        openForReading(file, path);
        file.seek(wav.dataOffset + begin);
        Buffer<char> block(blockBytes);
        std::uint64_t& sum = sums[begin / chunkBytes];
        for (Index at = begin; at < end; at += blockBytes) {
            const Index count = std::min(blockBytes, end - at);
            if (file.read(block.data(), count) != count) // lupdate loses track of the namespace here.
                failOn(path, refrain::Tr::tr("cannot be read (%1)").arg(file.errorString()));
            sum = extendHash(sum, {block.data(), static_cast<std::size_t>(count)});
        }
    });
    for (const Index number : {Index(info.sampleRate), Index(info.channels), info.frames})
        sums.push_back(number);
    return extendHash(info.fingerprint, bytesOfValues(std::span(sums)));
}

} // namespace refrain
