#pragma once
// A synthetic recording of two animals that call independently, among knocks.

#include "core/audio/WavWriter.h"
#include "core/base/Random.h"
#include "core/labels/Box.h"

#include <numbers>

namespace refrain::test {

struct Chorus {
    static constexpr int sampleRate = 24'000;
    std::vector<float> samples;
    std::vector<Box> moans;  ///< A whale's, near 250 Hz.
    std::vector<Box> chirps; ///< A bird's, near 6 kHz.
    std::vector<double> knocksS;

    explicit Chorus(double durationS, std::uint64_t seed = 0)
        : samples(static_cast<std::size_t>(durationS * sampleRate))
    {
        Random random(seed);
        for (float& sample : samples)
            sample = static_cast<float>(0.004 * random.normal());
        for (double onsetS = 1; onsetS < durationS - 4; onsetS += random.uniform(3.5, 5)) {
            moans.push_back(addSweep(onsetS, 1.2, random.below(2) == 0 ? 200 : 300, 250));
            if (moans.size() % 4 == 0)
                addKnock(knocksS.emplace_back(onsetS + 2.2), random);
        }
        for (double onsetS = 0.5; onsetS < durationS - 1; onsetS += random.uniform(0.3, 1.1))
            chirps.push_back(addSweep(onsetS, 0.07, random.below(2) == 0 ? 5000 : 7000, 6000));
    }

    Box addSweep(double onsetS, double lengthS, double fromHz, double toHz)
    {
        const auto first = static_cast<Index>(onsetS * sampleRate), count = static_cast<Index>(lengthS * sampleRate);
        double phase = 0;
        for (Index i = 0; i < count; ++i) {
            const double along = static_cast<double>(i) / static_cast<double>(count);
            phase += 2 * std::numbers::pi * std::lerp(fromHz, toHz, along) / sampleRate;
            samples[first + i] +=
                static_cast<float>(0.02 * std::min({10 * along, 10 - 10 * along, 1.0}) * std::sin(phase));
        }
        return {onsetS, onsetS + lengthS, std::min(fromHz, toHz), std::max(fromHz, toHz)};
    }

    /// Adds a dull burst of noise that dies away.
    void addKnock(double onsetS, Random& random)
    {
        double dull = 0;
        for (Index i = 0; i < sampleRate / 2; ++i) {
            dull += 0.03 * (random.normal() - dull);
            samples[static_cast<Index>(onsetS * sampleRate) + i] +=
                static_cast<float>(0.4 * dull * std::exp(-10.0 * i / sampleRate));
        }
    }

    QString write(const QString& path) const
    {
        writeWav(path, samples, sampleRate);
        return path;
    }
};

} // namespace refrain::test
