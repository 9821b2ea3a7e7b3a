#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// How well items were named, from the counts of each true class (a row) and named class (a column).
struct ClassScores {
    struct Class {
        Index items = 0;
        double precision = 0; ///< 0 for a class that was never named.
        double recall = 0;
        double f1 = 0;
    };
    explicit ClassScores(const Matrix& confusion);

    std::vector<Class> classes;
    double accuracy = 0;
    double macroF1 = 0; ///< Over the classes that have items.
};

} // namespace refrain
