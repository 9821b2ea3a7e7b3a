#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// A multinomial naive Bayes classifier of topic mixtures, for the step that Bergamaschi (2018, section 5) proposes. It
/// learns P(mixture | class) from labelled documents: a class draws topics from its own mean mixture.
struct MixtureClassifier {
    Matrix topicGivenClass; ///< A row per class and a column per topic.
    std::vector<double> classPriors;

    /// Trains on `mixtures`, each row of which has a class in [0, classCount).
    static MixtureClassifier train(MatrixView mixtures, std::span<const int> classes, Index classCount);
    /// Returns P(class | mixture), with a row per mixture.
    Matrix posteriors(MatrixView mixtures) const;
};

} // namespace refrain
