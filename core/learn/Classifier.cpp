#include "core/learn/Classifier.h"

#include "core/learn/Logistic.h"
#include "core/learn/Perceptron.h"

namespace refrain {

Classifier Classifier::fit(TrainingData examples, std::vector<FeatureGroup> groups, ClassifierKind kind,
                           std::uint64_t seed, const Task& task)
{
    Classifier classifier{Standardiser::fit(examples.features, std::move(groups))};
    if (kind == ClassifierKind::Logistic)
        classifier.layers = {fitLogistic(std::move(examples), task)};
    else if (kind == ClassifierKind::Perceptron)
        classifier.layers = fitPerceptron(examples, seed, task);
    else
        classifier.trees = fitTrees(examples, task);
    return classifier;
}

bool Classifier::fits(Index features, Index species) const
{
    if (!standardiser.fits(features))
        return false;
    if (layers.empty())
        return std::ssize(trees) == species;
    Index width = features;
    for (const DenseLayer& layer : layers) {
        if (layer.weights.cols() != width || layer.weights.rows() != std::ssize(layer.biases))
            return false;
        width = layer.weights.rows();
    }
    return width == species && trees.empty();
}

PreparedClassifier::PreparedClassifier(const Classifier& classifier)
    : classifier_(classifier), trees_(classifier.trees, std::ssize(classifier.standardiser.means))
{
    layers_.reserve(classifier.layers.size());
    for (const DenseLayer& layer : classifier.layers)
        layers_.emplace_back(layer.weights);
}

Matrix PreparedClassifier::logits(Matrix features) const
{
    classifier_.standardiser.apply(features);
    if (layers_.empty())
        return trees_.logits(features);
    for (std::size_t l = 0; l < layers_.size(); ++l) {
        const std::vector<float>& biases = classifier_.layers[l].biases;
        const float least = l + 1 < layers_.size() ? 0 : std::numeric_limits<float>::lowest();
        Matrix outputs = Matrix::uninitialised(features.rows(), std::ssize(biases));
        layers_[l].dot(features, outputs.data());
        for (Index i = 0; i < outputs.rows(); ++i)
            for (Index c = 0; c < outputs.cols(); ++c)
                outputs(i, c) = std::max(outputs(i, c) + biases[c], least);
        features = std::move(outputs);
    }
    return features;
}

} // namespace refrain
