#include "core/topics/MixtureClassifier.h"

#include <cmath>

namespace refrain {
namespace {

// The words of a document mostly repeat one another, so it counts as a few draws, not as all of its words.
constexpr double drawsPerDocument = 2;
// Additive smoothing, in documents, so that a topic unseen in a class does not rule that class out.
constexpr float unseenDocuments = 0.1F;

} // namespace

MixtureClassifier MixtureClassifier::train(MatrixView mixtures, std::span<const int> classes, Index classCount)
{
    MixtureClassifier classifier{Matrix(classCount, mixtures.cols, unseenDocuments / static_cast<float>(mixtures.cols)),
                                 std::vector<double>(classCount)};
    for (Index d = 0; d < mixtures.rows; ++d) {
        ++classifier.classPriors[classes[d]];
        const std::span<float> sums = classifier.topicGivenClass.row(classes[d]);
        std::transform(sums.begin(), sums.end(), mixtures.row(d).begin(), sums.begin(), std::plus());
    }
    for (Index c = 0; c < classCount; ++c) {
        for (float& share : classifier.topicGivenClass.row(c))
            share /= static_cast<float>(classifier.classPriors[c]) + unseenDocuments;
        classifier.classPriors[c] /= static_cast<double>(mixtures.rows);
    }
    return classifier;
}

Matrix MixtureClassifier::posteriors(MatrixView mixtures) const
{
    Matrix logShares = topicGivenClass;
    for (float& share : logShares.values())
        share = std::log(share);
    Matrix result(mixtures.rows, topicGivenClass.rows());
    for (Index d = 0; d < mixtures.rows; ++d) {
        float evidence = 0;
        for (Index c = 0; c < result.cols(); ++c) {
            double logLikelihood = 0;
            for (Index k = 0; k < mixtures.cols; ++k)
                logLikelihood += drawsPerDocument * mixtures.row(d)[k] * logShares(c, k);
            evidence += result(d, c) = static_cast<float>(classPriors[c] * std::exp(logLikelihood));
        }
        for (float& probability : result.row(d))
            probability /= evidence;
    }
    return result;
}

} // namespace refrain
