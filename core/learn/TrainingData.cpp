#include "core/learn/TrainingData.h"

#include <array>

namespace refrain {

Matrix TrainingData::balancedWeights() const
{
    Matrix weights(targets.rows(), targets.cols());
    for (Index species = 0; species < targets.cols(); ++species) {
        std::array<float, 2> counts{};
        for (Index i = 0; i < targets.rows(); ++i)
            if (targets(i, species) != unknown)
                ++counts[targets(i, species) > 0];
        for (Index i = 0; i < targets.rows(); ++i)
            if (targets(i, species) != unknown)
                weights(i, species) = static_cast<float>(targets.rows()) / 2 / counts[targets(i, species) > 0];
    }
    return weights;
}

} // namespace refrain
