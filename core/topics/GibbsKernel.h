#pragma once
// One pass of the temporally smoothed collapsed Gibbs sampler (Girdhar, Giguère and Dudek 2014) over
// consecutive documents, on the calling thread. Word w of document d takes topic k with weight
//     (n_wk + beta) / (n_k + V beta) * (N_dk + prior_k)
// where N_d sums the documents within `radius` of d in the same file, and all counts leave that word out.

#include "core/topics/Documents.h"

namespace refrain {

constexpr Index maxTopics = 128;

/// Rows of counts are padded with zeros to this width, a whole number of vectors on every processor.
inline Index paddedTopics(Index topics)
{
    return (topics + 15) / 16 * 16;
}

struct GibbsPass {
    const Documents* documents = nullptr;
    Index firstDocument = 0;
    Index endDocument = 0;
    Index radius = 0;
    Index width = 0; ///< paddedTopics(K)
    float beta = 0;
    const float* priors = nullptr; ///< Zero for a topic that cannot be taken.
    /// False where the word counts belong to a trained model, hold none of these words, and stay as they are.
    bool learning = true;

    std::uint8_t* topics = nullptr; ///< Of every word in `documents`.
    float* wordCounts = nullptr;    ///< V x width
    float* topicCounts = nullptr;   ///< width
    float* documentCounts = nullptr;
    /// The counts of the `radius` documents before the first, then of as many after the last.
    const float* outsideCounts = nullptr;
};

/// Draws a new topic for each word and keeps the counts current.
void drawTopics(const GibbsPass& pass, std::uint64_t seed);
/// Writes each word's most likely topic to its place in `out`, and changes nothing else.
void likeliestTopics(const GibbsPass& pass, std::uint8_t* out);
/// The sum of log P(w | d) over the words, from a document's mixture and V rows of P(w | k), all `width` wide.
double logLikelihood(std::span<const std::int32_t> words, const float* mixture, const float* wordGivenTopic,
                     Index width);

} // namespace refrain
