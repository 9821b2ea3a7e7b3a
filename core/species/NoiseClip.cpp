#include "core/species/NoiseClip.h"

#include "core/species/Clip.h"

#include <cmath>

namespace refrain {
namespace {

constexpr double steadyLevel = 0.003;

double logUniform(Random& random, double low, double high)
{
    return low * std::pow(high / low, random.uniform());
}

/// Adds noise of any colour from white to brown, under an envelope that rises and then dies away.
void addBurst(std::span<float> out, double level, double riseShare, Random& random)
{
    const auto keep = static_cast<float>(1 - logUniform(random, 0.02, 1));
    const auto gain = static_cast<float>(level) * std::sqrt(1 - keep * keep);
    const auto length = static_cast<float>(out.size()), rise = static_cast<float>(riseShare) * length;
    float noise = 0;
    for (Index i = 0; i < std::ssize(out); ++i) {
        const auto at = static_cast<float>(i);
        const float envelope = riseShare == 0 ? 1 : std::min(at / rise, (length - at) / (length - rise));
        noise = keep * noise + gain * static_cast<float>(random.uniform(-1, 1));
        out[i] += envelope * envelope * noise;
    }
}

} // namespace

Buffer<float> steadyNoiseClip(Random& random)
{
    Buffer<float> clip(clipSamples, 0.F);
    addBurst(clip, steadyLevel, 0, random);
    return clip;
}

Buffer<float> noiseClip(Random random)
{
    Buffer<float> clip = steadyNoiseClip(random);
    const auto scatter = [&](double count, double shortestS, double longestS, double riseShare) {
        for (int i = 0; i < static_cast<int>(count); ++i) {
            const auto length = static_cast<Index>(logUniform(random, shortestS, longestS) * clipSampleRate);
            addBurst(std::span(clip).subspan(random.below(clipSamples - length), length),
                     steadyLevel * logUniform(random, 2, 30), riseShare, random);
        }
    };
    scatter(logUniform(random, 0.5, 4), 0.2, 2, 0.5);
    scatter(logUniform(random, 0.5, 100), 0.002, 0.08, 0.05);
    return clip;
}

} // namespace refrain
