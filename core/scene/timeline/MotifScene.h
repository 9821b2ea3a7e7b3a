#pragma once
// A matrix profile as the window and figures show it.

#include "core/pipeline/motifs/ProfileStage.h"
#include "core/scene/gallery/SoundGroup.h"
#include "core/scene/timeline/Scene.h"

namespace refrain {

/// How many motifs, and how many discords, are listed and marked.
constexpr Index shownMotifs = 5;

/// Plans the profile of the source's recording, in the band and at the time scale of the project's analysis.
ProfilePlan planProfile(const SceneSource& source, const ProfileSettings& settings, const Task& task);
/// Unless the source has its recording's profile, computes it with the stored settings.
void requireProfile(SceneSource& source, const Context& context);

/// Returns a group for each motif, and then one for each discord.
std::vector<SoundGroup> motifGroups(const RecordingProfile& result);
/// Returns a tile of a window's nearest neighbour, if it has one.
std::optional<Tile> neighbourTile(const RecordingProfile& result, Index window);

constexpr auto profileLaneId = "profile";
/// Returns a lane of each window's distance, drawn at its middle, with the motifs and discords marked.
Lane profileLane(const std::shared_ptr<const RecordingProfile>& result);

/// Levels from 0 to 1 over time, with the first row at the bottom.
struct TimePicture {
    Matrix levels; ///< Each row of the matrix is a column of the picture.
    TimeGrid grid;
};

/// The similarity of every part of a recording to every other. Time runs along both axes.
struct SimilarityPicture : TimePicture {
    double durationS = 0;

    static SimilarityPicture of(const ProfileFrames& frames, const ProfilePlan& plan);
    /// Returns a table of first_s,second_s,similarity.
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
/// Returns the mel half and the CENS half for a stretch of a recording. It is an Error if that would be slow.
std::vector<FeaturesAndProfile> melBesideCens(const Recording& recording, TimeRange range, const Parameters& parameters,
                                              const Context& context);

} // namespace refrain
