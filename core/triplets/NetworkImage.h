#pragma once

#include "core/base/Matrix.h"

namespace refrain {

constexpr Index imageSide = 128;
constexpr Index imageCells = imageSide * imageSide;

/// Returns the network's input for a clip: imageSide frames, one a row, of imageSide mel bands. Values are levels
/// relative to full scale, in units of 20 dB, with 0 at the level of an ordinary recording. It uses only this thread.
Matrix networkImage(std::span<const float> clip);

} // namespace refrain
