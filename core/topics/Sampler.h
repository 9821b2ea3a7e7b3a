#pragma once

#include "core/topics/GibbsKernel.h"

namespace refrain {

/// Counts are floats, which hold whole numbers exactly up to this.
constexpr Index maxTrainingWords = Index(1) << 24;

/// How often each word and each document has each topic. Rows are paddedTopics(K) wide.
struct TopicCounts {
    Matrix words;
    Matrix documents;
    Matrix totals; ///< One row.

    TopicCounts(const Documents& corpus, std::span<const std::uint8_t> topics, Index width);
};

/// The state of a Gibbs chain, started from random topics.
///
/// A long corpus is cut into shards by its length alone. During a sweep each shard sees its own changes and
/// the others' counts from before the sweep (Newman et al. 2009), so threads never affect the result.
class Sampler {
public:
    /// With `trainedWordCounts` (V x K), the topics are that model's and stay as they are.
    Sampler(const Documents& documents, Index topicCount, float alpha, float beta, Index radius, std::uint64_t seed,
            const Matrix* trainedWordCounts = nullptr);

    void sweep(const Task& task);
    std::vector<std::uint8_t> likeliest();

    const TopicCounts& counts() const { return counts_; }
    /// Each topic's weight in a document before its words are counted. A zero closes an empty topic.
    std::span<float> priors() { return priors_; }
    /// Gives topic 0 to the commonest word alone. From a random start, a word that fills half of the audio stays in
    /// every topic and takes many for itself. Needs two topics or more.
    void setCommonestWordApart(Index topicCount);
    /// Gives the words of each topic k to topic into[k].
    void reassign(std::span<const Index> into);

private:
    struct Shard {
        Index firstDocument = 0;
        Index endDocument = 0;
        Matrix wordCounts;
        Matrix topicCounts;
        Matrix outsideCounts;
    };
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
