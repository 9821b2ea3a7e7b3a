#include "core/triplets/Augment.h"

#include "core/features/SpectrumKernels.h"
#include "core/triplets/PitchShift.h"

#include <cmath>
#include <numbers>

namespace refrain {
namespace {

/// Drawn from a table of normal values, at a fiftieth of the cost of computing each.
Buffer<float> whiteNoise(Index count, Random& random)
{
    constexpr int bitsPerDraw = 12, drawsPerWord = 64 / bitsPerDraw;
    static const std::vector<float> table = [] {
        std::vector<float> values(1 << bitsPerDraw);
        Random source(0);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = i % 2 ? -values[i - 1] : static_cast<float>(source.normal());
        return values;
    }();
    Buffer<float> noise(count + drawsPerWord);
    for (Index i = 0; i < count; i += drawsPerWord) {
        const std::uint64_t bits = random.next();
        for (int draw = 0; draw < drawsPerWord; ++draw)
            noise[i + draw] = table[(bits >> (draw * bitsPerDraw)) % (1 << bitsPerDraw)];
    }
    noise.resize(count);
    return noise;
}

/// White noise through Kasdin's (1995) power-law filter, whose tail is faded out: the slope holds from about 100 Hz.
Buffer<float> colouredNoise(Index count, double decay, Random& random)
{
    constexpr Index tapCount = 256;
    std::vector<float> taps(tapCount);
    double response = 1;
    for (Index tap = 0; tap < tapCount; ++tap) {
        const auto delay = static_cast<double>(tap);
        taps[tap] = static_cast<float>(response * (0.5 + 0.5 * std::cos(std::numbers::pi * delay / tapCount)));
        response *= (delay + decay / 2) / (delay + 1);
    }
    Buffer<float> noise(count);
    convolve(whiteNoise(count + tapCount, random).data(), 1, taps, noise);
    return noise;
}

} // namespace

void applyGain(std::span<float> clip, double gainDb)
{
    shiftAndScale(clip, 0, static_cast<float>(std::pow(10, gainDb / 20)));
}

void addNoise(std::span<float> clip, double snrDb, double decay, Random& random)
{
    const Index count = std::ssize(clip);
    const Buffer<float> noise = decay == 0 ? whiteNoise(count, random) : colouredNoise(count, decay, random);
    // About the mean, since a recorder's constant offset is no sound.
    const auto mean = static_cast<float>(moments(clip).sum / static_cast<double>(count));
    const auto scale =
        static_cast<float>(std::sqrt(moments(clip, mean).squares / moments(noise).squares) * std::pow(10, -snrDb / 20));
    for (Index i = 0; i < count; ++i)
        clip[i] += scale * noise[i];
}

void shiftTime(std::span<float> clip, double share)
{
    const auto later = static_cast<Index>((share - std::floor(share)) * static_cast<double>(clip.size()));
    std::rotate(clip.begin(), clip.end() - later, clip.end());
}

void augment(std::span<float> clip, Recipe recipe, Random& random)
{
    const auto chosen = [&] { return random.uniform() < 0.5; };
    if (chosen())
        applyGain(clip, random.uniform(-20, 20));
    if (recipe == Recipe::Triplets && chosen())
        addNoise(clip, random.uniform(-5, 40), 0, random);
    if (chosen())
        shiftPitch(clip, random.uniform(-4, 4));
    if (recipe == Recipe::Classifier && chosen())
        shiftTime(clip, random.uniform(-0.1, 0.1));
    if (recipe == Recipe::Classifier && chosen()) {
        const double decay = random.uniform(-2, 2);
        addNoise(clip, random.uniform(-3, 30), decay, random);
    }
}

} // namespace refrain
