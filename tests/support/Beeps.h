#pragma once

#include "core/audio/WavWriter.h"
#include "tests/support/Support.h"
#include "tests/support/Tones.h"

namespace refrain::test {

/// Quiet noise, with a tone at a tenth of the rate (at most 600 Hz) in every other second. Returns the path.
inline QString writeBeeps(const QString& path, int rate, int seconds)
{
    Matrix sound = randomMatrix(seconds, rate, rate);
    const std::vector<float> tone = sine(std::min(rate / 10, 600), rate, rate, 0.3F);
    for (Index second = 0; second < seconds; ++second)
        for (Index i = 0; i < rate; ++i)
            sound(second, i) = 0.01F * sound(second, i) + (second % 2 ? tone[i] : 0);
    writeWav(path, sound.values(), rate);
    return path;
}

} // namespace refrain::test
