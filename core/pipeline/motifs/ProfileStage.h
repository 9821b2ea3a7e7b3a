#pragma once
// The matrix profile of a recording, with its motifs and discords.

#include "core/motifs/Motifs.h"
#include "core/pipeline/motifs/ProfileFeatures.h"

namespace refrain {

/// How long joins will take on this computer, known before they start.
struct ProfileCost {
    /// `framePairs` is the number of pairs of frames to compare, at this `pool`.
    ProfileCost(double framePairs, Index featureCount, Index pool);
    /// A self-join of one recording, whole or in chunks of `chunkS`.
    static double selfJoinPairs(const Recording& recording, const ProfilePlan& plan, double chunkS = 0);
    static double joinPairs(const Recording& first, const Recording& second, const ProfilePlan& plan);

    double seconds = 0;
    Index coarserPool = 0; ///< One at which the joins are no longer slow.
    double coarserSeconds = 0;

    bool isSlow() const { return seconds > 30; }
    bool isImpractical() const { return seconds > 20 * 60; }
    /// "about 3 minutes"
    static QString inWords(double seconds);
};

struct RecordingProfile {
    Id recording = 0;
    ProfilePlan plan;
    std::shared_ptr<const ProfileFrames> frames;
    std::shared_ptr<const ProfileFrames> searched; ///< Where the neighbours lie: `frames`, in a self-join.
    MatrixProfile profile;
    DistanceScale scale;
    std::vector<float> distances; ///< The profile's, scaled.
    std::vector<Motif> motifs;
    std::vector<Occurrence> discords;

    std::pair<double, double> span(Index window) const { return frames->span(window, plan.windowFrames); }
    /// In the recording that was searched. The window must have a neighbour.
    std::pair<double, double> neighbourSpan(Index window) const;
    /// The window whose middle is nearest to a time.
    Index windowAround(double timeS) const;
    /// A cell for each window, around its middle.
    TimeGrid middleGrid() const;
};

struct ProfileRequest {
    const Recording* against = nullptr; ///< Null for a self-join. A join has no motifs.
    Index mostMotifs = 0;               ///< And as many discords.
    /// Gets the unfinished profile a few times a second, on any thread.
    std::function<void(RecordingProfile)> onPartial;
};

/// It is an Error if a recording is too short for any window to have a neighbour.
RecordingProfile computeProfile(const Recording& recording, const ProfilePlan& plan, const ProfileRequest& request,
                                const Context& context);
/// The same for the self-join of a stretch that lies in the recording.
RecordingProfile stretchProfile(const Recording& recording, const ProfilePlan& plan, double fromS, double toS,
                                Index mostMotifs, const Context& context);
/// The same for the self-join of each chunk of about `chunkS`, in parallel. With 0 there is one.
std::vector<RecordingProfile> chunkProfiles(const Recording& recording, const ProfilePlan& plan, double chunkS,
                                            Index mostMotifs, const Context& context);

/// Fails where no window of a table of features would have a neighbour.
void requireWindowsFit(const QString& path, Index frames, Index windowFrames, bool selfJoined);

} // namespace refrain
