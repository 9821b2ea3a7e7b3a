#pragma once

#include "core/project/Project.h"
#include "core/settings/Settings.h"

namespace refrain {

/// What a matrix profile compares. Mel and Cens are the two parameter sets of Miyaguchi et al. (2022), and ignore all
/// analysis settings but the channel. The others take their band and time scale from those settings.
enum class ProfileFeatures { Denoised, Mel, Cens, Mfcc, Topics };

/// The settings of a matrix profile, from which the Motifs panel, the options and the stored values come.
const SettingsTable& profileSettingsTable();

namespace profileKey {
constexpr Key<ProfileFeatures> features{"features"};
constexpr Key<std::optional<double>> windowS{"window_s"};
constexpr Key<std::optional<int>> windowFrames{"window_frames"}, pool{"pool"};
constexpr Key<bool> plain{"plain"};
} // namespace profileKey

/// The values of that table. A number that is 0 takes the default of the features.
struct ProfileSettings {
    ProfileFeatures features = ProfileFeatures::Denoised;
    double windowS = 0;
    Index windowFrames = 0;   ///< Overrides windowS.
    Index pool = 0;           ///< How many frames are averaged into one. The time falls with its square.
    bool plain = false;       ///< Whether to keep plain distances. Mel and Cens always do.
    bool followsSound = true; ///< Whether a default window is shortened to suit short sounds.

    static ProfileSettings from(const Settings& settings);
    /// Returns these settings for telling calls from noise, where a short window would take clicks for calls.
    ProfileSettings forCalls() const { return {features, windowS, windowFrames, pool, plain, false}; }
};

/// Returns the settings that were last chosen in the window.
Settings storedProfileChoices(const ProjectState& project);
void storeProfileChoices(Project& project, const Settings& settings);

inline ProfileSettings storedProfileSettings(const ProjectState& project)
{
    return ProfileSettings::from(storedProfileChoices(project));
}

} // namespace refrain
