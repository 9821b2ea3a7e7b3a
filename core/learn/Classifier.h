#pragma once

#include "core/base/Product.h"
#include "core/learn/DenseLayer.h"
#include "core/learn/Standardiser.h"
#include "core/learn/Trees.h"

namespace refrain {

enum class ClassifierKind { Logistic, Trees, Perceptron };

/// A multi-label classifier that maps a window's features to one logit per species.
struct Classifier {
    Standardiser standardiser;
    std::vector<DenseLayer> layers; ///< Dense layers, with a ReLU between them.
    std::vector<std::string> trees; ///< One XGBoost model per species, if there are no layers.

    static Classifier fit(TrainingData examples, std::vector<FeatureGroup> groups, ClassifierKind kind,
                          std::uint64_t seed, const Task& task = {});
    /// Returns whether it maps `features` inputs to `species` logits, which one from a damaged file may not.
    bool fits(Index features, Index species) const;

    void serialise(auto& a) { a(standardiser, layers, trees); }
};

/// A Classifier prepared for fast prediction. It is thread-safe.
class PreparedClassifier {
public:
    /// Prepares `classifier`, which must outlive this object.
    explicit PreparedClassifier(const Classifier& classifier);

    /// Returns logits, with a row per window and a column per species. It runs on the calling thread.
    Matrix logits(Matrix features) const;

private:
    const Classifier& classifier_;
    std::vector<PackedVectors> layers_;
    BoostedTrees trees_;
};

} // namespace refrain
