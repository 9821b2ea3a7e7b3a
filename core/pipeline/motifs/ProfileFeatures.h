#pragma once
// Turns recordings into the series that a matrix profile compares.

#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/motifs/ProfileSettings.h"

namespace refrain {

/// Returns the 16 mel bands of Miyaguchi et al. (2022).
FilterBank miyaguchiMelBank();

/// Settings as they apply to certain recordings.
struct ProfilePlan {
    ProfileFeatures features = ProfileFeatures::Denoised;
    Parameters fitted;
    std::shared_ptr<const Analysis> analysis; ///< The source of topic mixtures.
    Index featureCount = 0;                   ///< An upper bound.
    Index pool = 1;
    double stepS = 0; ///< The time from frame to frame, after pooling.
    Index windowFrames = 0;
    bool relative = false; ///< See DistanceScale.

    double windowS() const { return static_cast<double>(windowFrames) * stepS; }
};

/// Fills in the automatic settings, for which it may read a few excerpts. Only topic mixtures need `analysis`.
ProfilePlan planProfile(std::span<const Recording> recordings, const ProfileSettings& settings, Parameters parameters,
                        std::shared_ptr<const Analysis> analysis, const Task& task);

struct ProfileFrames {
    Matrix frames;
    TimeGrid grid;
    double durationS = 0; ///< The length of the recording.

    /// Returns the times of `count` frames, cut to the recording.
    Box box(Index first, Index count) const;
};

/// Returns a recording's features. In all but Mel and Cens, the background is about 0.
std::shared_ptr<const ProfileFrames> profileFrames(const Recording& recording, const ProfilePlan& plan,
                                                   const Context& context);
/// Returns the feature value of a faint sound, for DistanceScale.
float faintValue(const ProfilePlan& plan);

} // namespace refrain
