#include "core/triplets/NetworkWeights.h"

#include "core/base/Random.h"

#include <cmath>

namespace refrain {
namespace {

NetworkWeights emptyLayers(const NetworkSettings& settings)
{
    constexpr int stages = 5, blocksPerStage = 2;
    NetworkWeights layers = {{"stem", 1, settings.width, 3, 2}};
    for (int stage = 1; stage <= stages; ++stage) {
        const int outputs = stage == stages ? settings.dimensions : settings.width << (stage - 1);
        for (int block = 1; block <= blocksPerStage; ++block) {
            const std::string name = "stage" + std::to_string(stage) + ".block" + std::to_string(block);
            const int inputs = layers.back().outputs, stride = stage > 1 && block == 1 ? 2 : 1;
            layers.push_back({name + ".first", inputs, outputs, 3, stride});
            layers.push_back({name + ".second", outputs, outputs, 3, 1});
            if (stride > 1)
                layers.push_back({name + ".shortcut", inputs, outputs, 1, stride});
        }
    }
    return layers;
}

Index inputsPerOutput(const ConvLayer& layer)
{
    return static_cast<Index>(layer.inputs) * layer.side * layer.side;
}

bool layerFits(const ConvLayer& layer, const ConvLayer& shape)
{
    const auto holds = [](const std::vector<float>& values, Index count) {
        return std::ssize(values) == count &&
               std::all_of(values.begin(), values.end(), [](float value) { return std::isfinite(value); });
    };
    return layer.name == shape.name && layer.inputs == shape.inputs && layer.outputs == shape.outputs &&
           layer.side == shape.side && layer.stride == shape.stride &&
           holds(layer.kernel, inputsPerOutput(shape) * shape.outputs) && holds(layer.scale, shape.outputs) &&
           holds(layer.shift, shape.outputs) && holds(layer.mean, shape.outputs) &&
           holds(layer.variance, shape.outputs);
}

} // namespace

NetworkWeights initialWeights(const NetworkSettings& settings)
{
    NetworkWeights layers = emptyLayers(settings);
    Random random(settings.seed);
    for (ConvLayer& layer : layers) {
        const double bound = 1 / std::sqrt(static_cast<double>(inputsPerOutput(layer)));
        layer.kernel.resize(inputsPerOutput(layer) * layer.outputs);
        for (float& weight : layer.kernel)
            weight = static_cast<float>(random.uniform(-bound, bound));
        layer.scale = layer.variance = std::vector(layer.outputs, 1.F);
        layer.shift = layer.mean = std::vector(layer.outputs, 0.F);
    }
    // The last stage sets how far apart embeddings lie. At a scale of 1 every triplet is far inside the margin, and the
    // loss cannot tell those in order from the rest until thousands of steps have grown the scales.
    const auto lastScale = static_cast<float>(2 * tripletMargin / std::sqrt(settings.dimensions));
    for (ConvLayer& layer : layers)
        if (layer.name.starts_with("stage5") && !layer.name.ends_with("first"))
            std::fill(layer.scale.begin(), layer.scale.end(), lastScale);
    return layers;
}

bool weightsFit(const NetworkWeights& weights, const NetworkSettings& settings)
{
    const NetworkWeights shapes = emptyLayers(settings);
    return std::equal(weights.begin(), weights.end(), shapes.begin(), shapes.end(), layerFits);
}

} // namespace refrain
