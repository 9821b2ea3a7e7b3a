#pragma once
// Temporally smoothed latent Dirichlet allocation, as in Bergamaschi (2018), sections 2.4 and 2.5.

#include "core/topics/Documents.h"

#include <functional>

namespace refrain {

struct TopicSettings {
    Index topics = 10; ///< With a gamma, the most that there may be.
    float alpha = 0.01F;
    float beta = 0.1F;
    float gamma = 0; ///< Above 0, a Chinese restaurant process finds the number of topics.
    Index radius = 2;
    Index sweeps = 100;
    std::uint64_t seed = 0;
    bool hasSilentWord = false; ///< The commonest word stands for silence, and starts in a topic of its own.

    void serialise(auto& a)
    {
        a("topics", topics, "alpha", alpha, "beta", beta, "gamma", gamma, "radius", radius, "sweeps", sweeps, "seed",
          seed, "has_silent_word", hasSilentWord);
    }
};

struct PerplexityPoint {
    Index sweep = 0;
    double perplexity = 0;

    void serialise(auto& a) { a("sweep", sweep, "perplexity", perplexity); }
};

/// Topics are numbered by falling share of the training words.
struct TopicModel {
    TopicSettings settings;
    Matrix wordCounts;                  ///< V x K: how often each word's most likely topic was k.
    std::vector<PerplexityPoint> curve; ///< During training; the last point is the model's.

    Index topicCount() const { return wordCounts.cols(); }
    /// Each topic's share of the training words.
    std::vector<float> shares() const;
    /// The mixtures of new documents, one a row, with the topics held fixed. `wordTopics` gets each word's likeliest.
    Matrix infer(const Documents& documents, const Task& task = {},
                 std::vector<std::uint8_t>* wordTopics = nullptr) const;
    /// The paper's: exp(-mean log P(w | d)) for each document that has words, then the mean over them.
    double perplexity(const Documents& documents, const Matrix& mixtures) const;

    void serialise(auto& a) { a("settings", settings, "word_counts", wordCounts, "curve", curve); }
};

struct TrainedTopics {
    TopicModel model;
    Matrix mixtures;                      ///< Documents x K: theta, each row summing to 1.
    std::vector<std::uint8_t> wordTopics; ///< Each word's most likely topic.
};

TrainedTopics trainTopics(const Documents& documents, const TopicSettings& settings, const Task& task = {},
                          const std::function<void(PerplexityPoint)>& onPerplexity = {});

} // namespace refrain
