#pragma once

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

struct Prediction {
    int name = 0;
    /// From 0, where two names fit equally or no example is near, to 1.
    float certainty = 0;
};

/// Names units after a few examples, by kernel ridge regression in a UnitSpace.
struct KernelRidge {
    Matrix examples;
    Matrix weights; ///< Names by examples.

    /// `names` numbers each example's name from 0. Of very many examples, an even share of each name's is used.
    static KernelRidge fit(MatrixView points, const std::vector<int>& names);

    bool empty() const { return examples.empty(); }
    std::vector<Prediction> name(MatrixView points) const;

    void serialise(auto& a) { a("examples", examples, "weights", weights); }
};

} // namespace refrain
