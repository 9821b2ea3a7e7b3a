#pragma once
// The matrix profile of a recording, with its motifs and discords.

#include "core/motifs/Motifs.h"
#include "core/pipeline/motifs/ProfileFeatures.h"

namespace refrain {

/// How long joins will take on this computer, known before they start.
struct ProfileCost {
    /// `framePairs` is the number of pairs of frames to compare, at this `pool`.
    ProfileCost(double framePairs, Index featureCount, Index pool);
    /// Returns the pairs of frames in a self-join of one recording, whole or in chunks of `chunkS`.
    static double selfJoinPairs(const Recording& recording, const ProfilePlan& plan, double chunkS = 0);
    static double joinPairs(const Recording& first, const Recording& second, const ProfilePlan& plan);

    double seconds = 0;
    Index coarserPool = 0; ///< A pool at which the joins are no longer slow.
    double coarserSeconds = 0;

    bool isSlow() const { return seconds > 30; }
    bool isImpractical() const { return seconds > 20 * 60; }
    /// Returns a rough duration, such as "about 3 minutes".
    static QString inWords(double seconds);
};

struct RecordingProfile {
    Id recording = 0;
    ProfilePlan plan;
    std::shared_ptr<const ProfileFrames> frames;
    std::shared_ptr<const ProfileFrames> searched; ///< Where the neighbours lie: `frames`, in a self-join.
    MatrixProfile profile;
    DistanceScale scale;
    std::vector<float> distances; ///< The profile's distances, scaled.
    std::vector<Motif> motifs;
    std::vector<Occurrence> discords;

    Box box(Index window) const { return frames->box(window, plan.windowFrames); }
    /// Returns where a window's neighbour lies in the recording that was searched. The window must have one.
    Box neighbourBox(Index window) const;
    /// Returns the window whose middle is nearest to a time.
    Index windowAround(double timeS) const;
    /// Returns a grid with a cell around the middle of each window.
    TimeGrid middleGrid() const;
};

struct ProfileRequest {
    const Recording* against = nullptr; ///< Null for a self-join. A join has no motifs.
    Index mostMotifs = 0;               ///< Also the most discords.
    /// Receives the unfinished profile a few times a second, on any thread.
    std::function<void(RecordingProfile)> onPartial;
};

/// Computes a profile with its motifs and discords. It is an Error if a recording is too short for any window to have a
/// neighbour.
RecordingProfile computeProfile(const Recording& recording, const ProfilePlan& plan, const ProfileRequest& request,
                                const Context& context);
/// Computes the self-join of one stretch of a recording.
RecordingProfile stretchProfile(const Recording& recording, const ProfilePlan& plan, double fromS, double toS,
                                Index mostMotifs, const Context& context);
/// Computes the self-join of each chunk of about `chunkS`, in parallel. 0 means the whole recording.
std::vector<RecordingProfile> chunkProfiles(const Recording& recording, const ProfilePlan& plan, double chunkS,
                                            Index mostMotifs, const Context& context);

/// Fails if no window of a table of features would have a neighbour.
void requireWindowsFit(const QString& path, Index frames, Index windowFrames, bool selfJoined);

} // namespace refrain
