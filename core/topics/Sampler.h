#pragma once

#include "core/topics/GibbsKernel.h"

namespace refrain {

/// The most words that can be trained on. Counts are floats, which hold integers exactly up to this.
constexpr Index maxTrainingWords = Index(1) << 24;

/// How often each word and each document has each topic. Rows are paddedTopics(K) wide.
struct TopicCounts {
    Matrix words;
    Matrix documents;
    Matrix totals; ///< One row.

    TopicCounts(const Documents& corpus, std::span<const std::uint8_t> topics, Index width);
};

/// The state of a collapsed Gibbs sampler, started from random topics.
///
/// A long corpus is cut into shards, whose number does not depend on the thread count. During a sweep, each shard sees
/// its own changes and the others' counts from before the sweep (AD-LDA; Newman et al. 2009).
class Sampler {
public:
    /// Starts a chain. If `trainedWordCounts` (words by topics) is given, the topics are that model's and stay fixed.
    Sampler(const Documents& documents, Index topicCount, float alpha, float beta, Index radius, std::uint64_t seed,
            const Matrix* trainedWordCounts = nullptr);

    /// Draws a new topic for every word. In training, the words of each unit then agree on one.
    void sweep(const Task& task);
    /// Returns each word's most likely topic in the current state, or that of its unit.
    std::vector<std::uint8_t> likeliest();

    const TopicCounts& counts() const { return counts_; }
    /// Returns each topic's Dirichlet prior in a document. Setting an empty topic's to 0 keeps it from being drawn.
    std::span<float> priors() { return priors_; }
    /// Restarts the chain with the commonest word alone in topic 0. From a random start, a word that fills half of the
    /// audio stays in every topic and dominates many. If there are units, their words start in the topics of their
    /// types, and all others in topic 0. There must be at least two topics.
    void isolateCommonestWord(Index topicCount);
    /// Moves the words of each topic k to topic into[k].
    void reassign(std::span<const Index> into);

private:
    struct Shard {
        Index firstDocument = 0;
        Index endDocument = 0;
        Matrix wordCounts;
        Matrix topicCounts;
        Matrix outsideCounts;
    };
    Index commonestWord() const;
    /// Gives the words of each unit the topic that most of them have. The commonest word is silence, and has no part.
    void keepToUnits(std::vector<std::uint8_t>& topics) const;
    GibbsPass passFor(Shard& shard);
    void shareBorders();
    void mergeShards();

    const Documents& documents_;
    float beta_;
    Index radius_;
    std::uint64_t seed_;
    bool learning_;
    Index sweeps_ = 0;
    Buffer<float> priors_;
    std::vector<std::uint8_t> topics_;
    TopicCounts counts_;
    std::vector<Shard> shards_;
};

} // namespace refrain
