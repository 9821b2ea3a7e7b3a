#include "core/pipeline/network/TrackClips.h"

#include "core/audio/OpenSamples.h"
#include "core/species/Clip.h"

#include <cmath>

namespace refrain {

Buffer<float> clipOf(const Samples& samples, double startS)
{
    Buffer<float> clip, scratch;
    if (samples.length == 0) {
        clip.resize(clipSamples, 0.F);
        return clip;
    }
    clip.resize(clipSamples);
    const Index once = std::min(clipSamples, samples.length);
    Index first = std::max<Index>(std::llround(startS * clipSampleRate), 0) % samples.length;
    for (Index filled = 0; filled < once; first = 0) {
        const Index count = std::min(once - filled, samples.length - first);
        std::copy_n(samples.read(first, first + count, scratch).data(), count, clip.data() + filled);
        filled += count;
    }
    for (Index i = once; i < clipSamples; ++i)
        clip[i] = clip[i - once];
    return clip;
}

Buffer<float> readClip(const Track& track, double startS)
{
    return clipOf(streamSamples(track.recording.sound(), track.channel, clipSampleRate), startS);
}

} // namespace refrain
