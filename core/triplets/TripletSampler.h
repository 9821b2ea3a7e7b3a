#pragma once
// Chooses the clips of each batch of triplets (Miyaguchi et al. 2022, sections 4.2 and 5). It reads no audio.

#include "core/base/Random.h"
#include "core/triplets/NetworkSettings.h"
#include "core/triplets/SoftLabel.h"
#include "core/triplets/TripletBatch.h"

namespace refrain {

struct TripletTrack {
    Index species = 0;
    double durationS = 0;
    SoftLabel label;
};

struct ClipPlace {
    Index track = 0;
    double startS = 0;

    bool operator==(const ClipPlace&) const = default;
};

struct TripletDraw {
    /// In random order, so that no part of a batch holds an anchor and its neighbour more often than by chance.
    std::vector<ClipPlace> clips;
    std::vector<Triplet> triplets;
};

/// A batch is pairs of an anchor and its neighbour. Each pair makes triplets with the batch's clips of other species,
/// or where there is only one species, of other tracks. So triplets cost no clips of their own.
class TripletSampler {
public:
    /// There must be at least two tracks.
    TripletSampler(std::vector<TripletTrack> tracks, TripletSource source, std::uint64_t seed);

    TripletDraw next(Index pairCount);

private:
    struct TrackPair {
        Index track = 0;
        ClipPair pair;
    };
    TrackPair nextPair();
    TrackPair popFromQueues();
    bool areDistant(Index track, Index other) const;
    ClipPlace distantFrom(Index track);

    std::vector<TripletTrack> tracks_;
    TripletSource source_;
    Random random_;
    std::vector<std::vector<Index>> tracksBySpecies_; ///< A list for each species that has tracks.
    std::vector<std::vector<TrackPair>> queues_;      ///< A queue for each of those species.
    Index queued_ = 0;
};

} // namespace refrain
