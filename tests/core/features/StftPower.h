#pragma once

#include "core/features/Stft.h"

namespace refrain::test {

/// Returns the power of every frame of a signal, one frame per row.
inline Matrix stftPower(const Stft& stft, std::span<const float> samples)
{
    Matrix power(stft.frameCount(std::ssize(samples)), stft.bins());
    stft.visit(samples, 0, power.rows(), [&](Index frame, std::span<const float> bins) { power.setRow(frame, bins); });
    return power;
}

} // namespace refrain::test
