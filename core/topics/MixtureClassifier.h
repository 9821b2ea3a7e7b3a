#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// The step that Bergamaschi (2018, section 5) proposes: learn P(mixture | class) from labelled documents,
/// and reverse it by Bayes' theorem. A class draws its documents' topics from its own mean mixture.
struct MixtureClassifier {
    Matrix topicGivenClass; ///< Classes x K
    std::vector<double> classPriors;

    /// `classes` holds one number in [0, classCount) per row of `mixtures`.
    static MixtureClassifier train(MatrixView mixtures, std::span<const int> classes, Index classCount);
    /// P(class | mixture), one row per mixture.
    Matrix posteriors(MatrixView mixtures) const;
};

} // namespace refrain
