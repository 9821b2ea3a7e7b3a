#pragma once
// One pass of the temporally smoothed collapsed Gibbs sampler (Girdhar, Giguère and Dudek 2014) over
// consecutive documents, on the calling thread. Word w of document d takes topic k with weight
//     (n_wk + beta) / (n_k + V beta) * (N_dk + prior_k)
// where N_d sums the documents within `radius` of d in the same file, and all counts leave that word out.

#include "core/topics/Documents.h"

namespace refrain {

constexpr Index maxTopics = 128;

/// Returns the width to which rows of counts are padded with zeros: whole SIMD vectors on every processor.
inline Index paddedTopics(Index topics)
{
    return (topics + 15) / 16 * 16;
}

/// The inputs and counts of one pass, for K topics and a vocabulary of V words. It owns none of them.
struct GibbsPass {
    const Documents* documents = nullptr;
    Index firstDocument = 0;
    Index endDocument = 0;
    Index radius = 0;
    Index width = 0; ///< paddedTopics(K)
    float beta = 0;
    const float* priors = nullptr; ///< Each topic's prior weight, which is 0 for one that cannot be drawn.
    /// Whether the pass updates the word counts. If not, they are a trained model's and include none of these words.
    bool learning = true;

    std::uint8_t* topics = nullptr; ///< The topic of every word in `documents`.
    float* wordCounts = nullptr;    ///< V x width
    float* topicCounts = nullptr;   ///< width
    float* documentCounts = nullptr;
    /// The counts of the `radius` documents before the first, and then of the `radius` documents after the last.
    const float* outsideCounts = nullptr;
};

/// Draws a new topic for each word and keeps the counts current.
void drawTopics(const GibbsPass& pass, std::uint64_t seed);
/// Writes each word's most likely topic to `out` at the word's index, and changes nothing else.
void likeliestTopics(const GibbsPass& pass, std::uint8_t* out);
/// Returns the sum of log P(w | d) over the words, given a document's mixture and V rows of P(w | k), all `width` wide.
double logLikelihood(std::span<const std::int32_t> words, const float* mixture, const float* wordGivenTopic,
                     Index width);

} // namespace refrain
