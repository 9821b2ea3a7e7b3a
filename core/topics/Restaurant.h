#pragma once
// The number of topics from a Chinese restaurant franchise (Teh et al. 2006): documents share one menu, a
// topic's prior weight grows with the number of documents that use it, and a new topic has weight gamma.
// Single words open and close topics very slowly, so the chain starts with many and also merges whole
// topics where that raises the joint probability.

#include "core/topics/Sampler.h"

namespace refrain {

struct Restaurant {
    Index mostTopics = 0;
    float concentration = 0; ///< The sum of a document's priors.
    float beta = 0;
    float gamma = 0;

    /// Sets the sampler's priors from its counts. One empty topic stays open if `mayOpen`.
    void updatePriors(Sampler& sampler, bool mayOpen) const;
    /// Merges each pair of topics that is more probable as one, the best pairs first.
    void mergeTopics(Sampler& sampler, const Task& task) const;
};

} // namespace refrain
