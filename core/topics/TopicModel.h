#pragma once
// Temporally smoothed latent Dirichlet allocation, as in Bergamaschi (2018), sections 2.4 and 2.5.

#include "core/topics/Documents.h"

#include <functional>

namespace refrain {

struct TopicSettings {
    Index topics = 10;   ///< The number of topics, or its upper limit if gamma is above 0.
    float alpha = 0.01F; ///< The Dirichlet prior on a document's topics.
    float beta = 0.1F;   ///< The Dirichlet prior on a topic's words.
    float gamma = 0;     ///< Above 0, a Chinese restaurant process infers the number of topics.
    Index radius = 2;    ///< How many documents on each side share their topic counts.
    Index sweeps = 100;
    std::uint64_t seed = 0;
    /// Whether the commonest word stands for silence, and so starts in a topic of its own.
    bool hasSilentWord = false;
    bool keepsToUnits = false; ///< Whether the documents are to come with their units.

    void serialise(auto& a)
    {
        a("topics", topics, "alpha", alpha, "beta", beta, "gamma", gamma, "radius", radius, "sweeps", sweeps, "seed",
          seed, "has_silent_word", hasSilentWord, "keeps_to_units", keepsToUnits);
    }
};

struct PerplexityPoint {
    Index sweep = 0;
    double perplexity = 0;

    void serialise(auto& a) { a("sweep", sweep, "perplexity", perplexity); }
};

/// A trained topic model. Its topics are numbered in order of decreasing share of the training words.
struct TopicModel {
    TopicSettings settings;
    Matrix wordCounts;                  ///< How often each word (row) had each topic (column) as its likeliest.
    std::vector<PerplexityPoint> curve; ///< The perplexity during training. The last point is this model's.

    Index topicCount() const { return wordCounts.cols(); }
    /// Returns each topic's share of the training words.
    std::vector<float> shares() const;
    /// Returns the topic mixtures of new documents, one per row, with the topics held fixed. `wordTopics`, if given,
    /// receives each word's most likely topic.
    Matrix infer(const Documents& documents, const Task& task = {},
                 std::vector<std::uint8_t>* wordTopics = nullptr) const;
    /// Returns Bergamaschi's perplexity: the mean, over the documents that have words, of exp(-mean log P(w | d)).
    double perplexity(const Documents& documents, const Matrix& mixtures) const;

    void serialise(auto& a) { a("settings", settings, "word_counts", wordCounts, "curve", curve); }
};

struct TrainedTopics {
    TopicModel model;
    Matrix mixtures;                      ///< Theta: a row per document, which sums to 1.
    std::vector<std::uint8_t> wordTopics; ///< Each word's most likely topic.
};

/// Trains a model by collapsed Gibbs sampling, and calls `onPerplexity` with each new point of its curve.
TrainedTopics trainTopics(const Documents& documents, const TopicSettings& settings, const Task& task = {},
                          const std::function<void(PerplexityPoint)>& onPerplexity = {});

} // namespace refrain
