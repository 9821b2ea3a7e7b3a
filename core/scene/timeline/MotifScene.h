#pragma once
// A matrix profile as the window and figures show it.

#include "core/pipeline/motifs/ProfileStage.h"
#include "core/scene/gallery/SoundGroup.h"
#include "core/scene/timeline/Scene.h"

namespace refrain {

/// How many motifs, and how many discords, are listed and marked.
constexpr Index shownMotifs = 5;

/// The features and the length that were last chosen in the window.
ProfileSettings storedProfileSettings(const ProjectState& project);
void storeProfileSettings(Project& project, const ProfileSettings& settings);
/// For the source's recording, in the band and at the time scale of the project's analysis.
ProfilePlan planProfile(const SceneSource& source, const ProfileSettings& settings, const Task& task);
/// Unless the source has its recording's profile, computes it with the stored settings.
void requireProfile(SceneSource& source, const Context& context);

/// Motifs, then discords.
std::vector<SoundGroup> motifGroups(const RecordingProfile& result);
/// Empty where the window has no neighbour.
std::optional<Tile> neighbourTile(const RecordingProfile& result, Index window);

constexpr auto profileLaneId = "profile";
/// Each window's distance, drawn at its middle, with the motifs and discords marked.
Lane profileLane(const std::shared_ptr<const RecordingProfile>& result);

/// Levels from 0 to 1 over time, with the first row at the bottom.
struct TimePicture {
    Matrix levels; ///< One column of the picture a row.
    TimeGrid grid;
};

/// Every part of a recording against every other. Time runs along both axes.
struct SimilarityPicture : TimePicture {
    double durationS = 0;

    static SimilarityPicture of(const ProfileFrames& frames, const ProfilePlan& plan);
    /// first_s,second_s,similarity
    QByteArray toCsv() const;
};

/// One half of figure 1 of Miyaguchi et al. (2022): features above, and their profile below.
struct FeaturesAndProfile {
    QString title;
    QString rowsLabel;
    QStringList rowNames; ///< Empty for a row without a tick.
    TimePicture features;
    TimeRange range;
    LaneCurve profile;
    std::vector<LaneMark> marks;
};
/// Mel, then CENS, for a stretch of a recording. One that would be slow is an Error that gives the time.
std::vector<FeaturesAndProfile> melBesideCens(const Recording& recording, TimeRange range, const Parameters& parameters,
                                              const Context& context);

} // namespace refrain
