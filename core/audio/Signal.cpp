#include "core/audio/ResampledAudio.h"
#include "core/base/Parallel.h"
#include "core/text/Text.h"

#include <atomic>

namespace refrain {

Signal readSignal(const SoundSource& source, int channel, int sampleRate, const Task& task)
{
    constexpr Index framesPerPiece = 1 << 20, framesPerStep = 1 << 15;
    ResampledAudio first(source, channel, sampleRate);
    const Index frames = first.frames();
    if (frames == 0)
        failOn(source.path, Tr::tr("holds no sound"));
    Signal signal{Buffer<float>(frames), first.sampleRate()};
    const Index pieces = first.source().opensQuickly() ? chunkCount(frames, framesPerPiece) : 1;
    std::atomic<Index> finished = 0;
    parallelChunks(frames, chunkCount(frames, pieces), task.silent(), [&](Index begin, Index end) {
        std::optional<ResampledAudio> own;
        ResampledAudio& audio =
            begin == 0 ? first : own.emplace(SoundSource(source.path, first.source().info()), channel, sampleRate);
        for (Index at = begin; at < end; at += framesPerStep) {
            const Index count = std::min(framesPerStep, end - at);
            audio.read(at, std::span(signal.samples).subspan(at, count));
            task.progress(static_cast<double>(finished += count) / static_cast<double>(frames));
        }
    });
    return signal;
}

} // namespace refrain
