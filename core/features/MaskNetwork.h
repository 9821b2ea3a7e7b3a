#pragma once
// The small convolutional network behind AnimalMask.h. tests/training shares these parts, to train it.

#include "core/features/Foreground.h"

#include <array>

namespace refrain::mask {

constexpr Index channels = 16;
/// The network sees a foreground as patches of this many frames and bands.
constexpr Index patchFrames = 4, patchBands = 2;

/// A residual layer with three taps, which are this far apart in rows (time) or columns (frequency) of patches.
struct Dilation {
    Index rows;
    Index columns;
};
constexpr std::array<Dilation, 8> layers{{{0, 1}, {1, 0}, {0, 2}, {2, 0}, {0, 4}, {4, 0}, {0, 8}, {8, 0}}};
/// An output depends on the input up to this many rows away.
constexpr Index reach = 1 + 2 + 4 + 8;

/// A layer has a bias for each channel, and then its weights by tap, input channel and output channel.
constexpr Index layerSize = (1 + 3 * channels) * channels;
/// The layers are followed by a head for each band of a patch: a bias and a weight for each channel.
constexpr Index headStart = std::ssize(layers) * layerSize, weightCount = headStart + patchBands * (1 + channels);

/// The channels of each patch, with a border of zeros that is as wide as the widest dilation.
class Patches {
public:
    Patches(Index rows, Index columns);

    Index rows() const { return rows_; }
    Index columns() const { return columns_; }
    float* at(Index row, Index column) { return values_.data() + offset({row + border, column + border}); }
    const float* at(Index row, Index column) const { return values_.data() + offset({row + border, column + border}); }
    /// Returns the distance in floats between two taps.
    Index offset(Dilation step) const { return (step.rows * (columns_ + border) + step.columns) * channels; }

private:
    static constexpr Index border = 8;
    Index rows_;
    Index columns_;
    Buffer<float> values_;
};

/// Returns the network's input for `rows` rows of patches from `firstRow` on.
Patches input(const Foreground& foreground, Index firstRow, Index rows);
/// Writes max(in + convolution of in, 0) to rows [firstRow, endRow) of `out`, which has the shape of `in`.
void applyLayer(const Patches& in, Dilation step, const float* layer, Index firstRow, Index endRow, Patches& out);
/// Returns the probability that one band of a patch holds an animal's sound, given the last layer's channels.
float probability(const float* patch, Index band, std::span<const float> weights);

} // namespace refrain::mask
