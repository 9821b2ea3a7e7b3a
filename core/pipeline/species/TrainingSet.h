#pragma once
// The windows that a species model learns from. They are chosen in one pass over the audio, which is not kept.

#include "core/pipeline/common/Context.h"
#include "core/pipeline/species/SpeciesFolder.h"
#include "core/pipeline/species/SpeciesSettings.h"
#include "core/species/CallPicture.h"
#include "core/triplets/SoftLabel.h"

namespace refrain {

/// It bounds memory and time. Larger folders are sampled.
constexpr Index mostTrainingWindows = 16'000;

struct TrainingWindow {
    static constexpr Index noTrack = -1;

    Index track = noTrack; ///< Without one it is synthetic noise.
    double startS = 0;
    std::uint64_t variation = 0; ///< What tells an altered copy, or a noise, from others. 0 as recorded.
    CallPicture picture;

    bool isAsRecorded() const { return variation == 0; }
};

/// Nothing in it is learned from more than one track, so folds can share it.
struct TrainingSet : SpeciesFolder {
    SpeciesSettings settings;
    CallBand band;
    std::vector<Index> groups;         ///< By track, from recordingGroups.
    std::vector<SoftLabel> softLabels; ///< By track, where the settings need them.
    /// Track after track, each one's most active first and its copies last. Distant copies and noises follow.
    std::vector<TrainingWindow> windows;

    /// The sound of a window, read again.
    Buffer<float> clip(const TrainingWindow& window) const;
    /// Of the noises, and of the tracks for which `isChosen` holds.
    std::vector<Index> windowsOf(const std::function<bool(Index track)>& isChosen) const;
    /// Each track's most active window.
    std::vector<Index> bestWindows() const;
    /// Each track's fold, from stratifiedFolds.
    std::vector<int> folds(int count) const;
};

/// `path` is as for readSpeciesFolder. Tracks that cannot be read are left out, and noted.
TrainingSet readTrainingSet(const QString& path, const SpeciesSettings& settings, const Context& context,
                            Index mostWindows = mostTrainingWindows);

} // namespace refrain
