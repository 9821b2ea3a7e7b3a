#pragma once

#include <complex>
#include <numbers>
#include <span>
#include <vector>

namespace refrain::test {

inline std::vector<float> sine(double hz, int rate, int samples, float amplitude)
{
    std::vector<float> tone(samples);
    for (int i = 0; i < samples; ++i)
        tone[i] = amplitude * static_cast<float>(std::sin(2 * std::numbers::pi * hz * i / rate));
    return tone;
}

/// The amplitude of the sine at this frequency, over all the samples.
inline double toneAmplitude(std::span<const float> samples, double hz, int rate)
{
    std::complex<double> sum;
    for (std::size_t i = 0; i < samples.size(); ++i)
        sum += static_cast<double>(samples[i]) *
               std::polar(1.0, 2 * std::numbers::pi * hz * static_cast<double>(i) / rate);
    return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

} // namespace refrain::test
