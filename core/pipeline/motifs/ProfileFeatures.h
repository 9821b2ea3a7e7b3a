#pragma once
// From recordings to the series that a matrix profile compares.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Mel and Cens are the two parameter sets of Miyaguchi et al. (2022), and ignore all settings but the channel.
/// The others take their band and time scale from the settings of the analysis.
enum class ProfileFeatures { Denoised, Mel, Cens, Mfcc, Topics };
/// Names for the command line and labels for the window, in that order.
std::vector<Setting::Option> profileFeatureOptions();
FilterBank miyaguchiMelBank();

/// 0 leaves a number to the features.
struct ProfileSettings {
    ProfileFeatures features = ProfileFeatures::Denoised;
    double windowS = 0;
    Index windowFrames = 0; ///< Comes before windowS.
    Index pool = 0;         ///< So many frames are averaged into one, which divides the time by its square.
    bool plain = false;     ///< Keeps distances from being relative. The paper's never are.
};

/// Settings as they apply to certain recordings.
struct ProfilePlan {
    ProfileFeatures features = ProfileFeatures::Denoised;
    Parameters fitted;
    std::shared_ptr<const Analysis> analysis; ///< For topic mixtures.
    Index featureCount = 0;                   ///< At most.
    Index pool = 1;
    double stepS = 0; ///< After pooling.
    Index windowFrames = 0;
    bool relative = false; ///< See DistanceScale.

    double windowS() const { return static_cast<double>(windowFrames) * stepS; }
};

/// It may read a few excerpts. Only topic mixtures need `analysis`.
ProfilePlan planProfile(std::span<const Recording> recordings, const ProfileSettings& settings, Parameters parameters,
                        std::shared_ptr<const Analysis> analysis, const Task& task);

struct ProfileFrames {
    Matrix frames;
    TimeGrid grid;
    double durationS = 0; ///< Of the recording.

    /// The onset and offset of `count` frames, within the recording.
    std::pair<double, double> span(Index first, Index count) const;
};

/// In all but the paper's features, background is about 0.
std::shared_ptr<const ProfileFrames> profileFrames(const Recording& recording, const ProfilePlan& plan,
                                                   const Context& context);
/// For DistanceScale.
float faintValue(const ProfilePlan& plan);

} // namespace refrain
