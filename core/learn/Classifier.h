#pragma once
// From a window's features to a logit for each species. Any number of species can be present, or none.

#include "core/base/Product.h"
#include "core/learn/Layer.h"
#include "core/learn/Standardiser.h"
#include "core/learn/Trees.h"

namespace refrain {

enum class ClassifierKind { Logistic, Trees, Perceptron };

struct Classifier {
    Standardiser standardiser;
    std::vector<Layer> layers;      ///< Rectified between one and the next.
    std::vector<std::string> trees; ///< In place of layers.

    static Classifier fit(Examples examples, std::vector<FeatureGroup> groups, ClassifierKind kind, std::uint64_t seed,
                          const Task& task = {});
    /// Whether it takes so many features to so many logits, which one from a damaged file might not.
    bool fits(Index features, Index species) const;

    void serialise(auto& a) { a(standardiser, layers, trees); }
};

/// A classifier laid out for use. Safe to share between threads.
class ClassifierReader {
public:
    /// The caller keeps `classifier` alive.
    explicit ClassifierReader(const Classifier& classifier);

    /// A row per window and a column per species, on the calling thread.
    Matrix logits(Matrix features) const;

private:
    const Classifier& classifier_;
    std::vector<PackedVectors> layers_;
    Forests forests_;
};

} // namespace refrain
