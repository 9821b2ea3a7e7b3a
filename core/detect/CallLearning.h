#pragma once
// Learns a CallModel from a few examples among unlabelled candidates.

#include "core/detect/CallModel.h"

namespace refrain {

/// Where an example is among the candidates, and the band that it was given.
struct PlacedExample {
    Index stretch = 0;
    FrameSpan span;
    double lowHz = 0;
    double highHz = 0;
};

/// `examples` has an entry for each of the search's templates, and each must have been marked in its stretch. Each name
/// needs an example that is not rejected.
CallModel learnCalls(CallSearch search, std::span<const CallCandidates> stretches,
                     std::span<const PlacedExample> examples, const Task& task = {});

} // namespace refrain
