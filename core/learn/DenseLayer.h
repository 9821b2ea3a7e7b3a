#pragma once

#include "core/base/Matrix.h"

#include <cmath>

namespace refrain {

/// A dense layer, which computes weights * input + biases.
struct DenseLayer {
    Matrix weights; ///< A row per output.
    std::vector<float> biases;

    void serialise(auto& a) { a(weights, biases); }
};

inline float sigmoid(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

} // namespace refrain
