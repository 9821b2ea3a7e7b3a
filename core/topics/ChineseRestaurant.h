#pragma once

#include "core/topics/Sampler.h"

namespace refrain {

/// Infers the number of topics with the Chinese restaurant franchise of a hierarchical Dirichlet process (Teh et al.
/// 2006). A topic's prior weight grows with the number of documents that use it, and a new topic has weight gamma.
///
/// Moving single words adds and removes topics very slowly, so the chain starts with many topics and also merges whole
/// ones where that raises the joint probability.
struct ChineseRestaurant {
    Index topicLimit = 0;
    float concentration = 0; ///< The sum of a document's priors.
    float beta = 0;
    float gamma = 0;

    /// Sets the sampler's priors from its counts. If `mayOpen`, one empty topic can be drawn too.
    void updatePriors(Sampler& sampler, bool mayOpen) const;
    /// Merges the disjoint pairs of topics that are more probable as one, the best pairs first.
    void mergeTopics(Sampler& sampler, const Task& task) const;
};

} // namespace refrain
