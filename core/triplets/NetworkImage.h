#pragma once

#include "core/base/Matrix.h"

namespace refrain {

constexpr Index imageSide = 128;
constexpr Index imageCells = imageSide * imageSide;

/// What the network sees of a clip: imageSide frames, one a row, of imageSide mel bands. Values are levels relative
/// to full scale, in units of 20 dB, and 0 at the level of an ordinary recording. Works on the calling thread.
Matrix networkImage(std::span<const float> clip);

} // namespace refrain
