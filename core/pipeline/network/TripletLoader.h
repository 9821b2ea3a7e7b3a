#pragma once

#include "core/base/Samples.h"
#include "core/pipeline/network/Track.h"
#include "core/triplets/TripletSampler.h"

namespace refrain {

/// The batches of a training run, made as they are wanted. Batch n depends on the tracks and settings alone.
class TripletLoader {
public:
    /// Decodes tracks now while they fit in `heldBytes`, and reads the others clip by clip.
    /// The caller keeps `tracks` alive.
    TripletLoader(std::span<const Track> tracks, std::span<const SoftLabel> softLabels, const NetworkSettings& settings,
                  const Task& task, Index heldBytes = 256 << 20);

    TripletBatch next(const Task& task);
    /// Passes over batches without reading them.
    void skip(Index batches);

private:
    std::span<const Track> tracks_;
    NetworkSettings settings_;
    TripletSampler sampler_;
    std::vector<Buffer<float>> held_; ///< For each track, its samples or nothing.
    Index batchesDrawn_ = 0;
};

} // namespace refrain
