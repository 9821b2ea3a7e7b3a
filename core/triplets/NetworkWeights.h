#pragma once
// The layers of the Tile2Vec ResNet (Jean et al. 2019) as plain numbers. Only refrain-net computes with them.

#include "core/triplets/NetworkSettings.h"

#include <string>
#include <vector>

namespace refrain {

/// The margin of the triplet loss: how much farther from the anchor a distant clip should be than its neighbour.
constexpr double tripletMargin = 50;

/// A square convolution without bias, and the batch normalisation after it.
struct ConvLayer {
    std::string name;
    int inputs = 0;
    int outputs = 0;
    int side = 0;
    int stride = 0;
    std::vector<float> kernel;                       ///< Outputs by inputs by side by side.
    std::vector<float> scale, shift, mean, variance; ///< One for each output.

    bool isShortcut() const { return side == 1; }
    void serialise(auto& a) { a(name, inputs, outputs, side, stride, kernel, scale, shift, mean, variance); }
};

/// The stem, and then for each residual block its two layers and, where it changes the shape, its shortcut.
using NetworkWeights = std::vector<ConvLayer>;

/// Returns random weights with the spread that PyTorch gives a new layer, and outputs on the scale of the margin.
NetworkWeights initialWeights(const NetworkSettings& settings);
/// Returns whether these are finite numbers in the layers that the settings call for.
bool weightsFit(const NetworkWeights& weights, const NetworkSettings& settings);

/// The state from which training can resume.
struct TrainingState {
    NetworkWeights weights;
    int steps = 0;
    /// AdamW's two running means, for each layer's kernel, scale and shift. Empty before the first step.
    std::vector<std::vector<float>> gradientMeans, gradientSquares;

    void serialise(auto& a) { a(weights, steps, gradientMeans, gradientSquares); }
};

} // namespace refrain
