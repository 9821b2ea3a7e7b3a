#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Classification scores from a confusion matrix, whose rows are true classes and columns are predicted ones.
struct ClassScores {
    struct Class {
        Index items = 0;
        double precision = 0; ///< 0 for a class that was never predicted.
        double recall = 0;
        double f1 = 0;
    };
    explicit ClassScores(const Matrix& confusion);

    std::vector<Class> classes;
    double accuracy = 0;
    double macroF1 = 0; ///< The mean F1 of the classes that have items.
};

} // namespace refrain
