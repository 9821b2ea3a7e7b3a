#pragma once
// The lanes of one recording. The window and `refrain-cli figure` both draw what these return.

#include "core/pipeline/model/Analysis.h"
#include "core/scene/spectrogram/Spectrogram.h"

namespace refrain {

struct RecordingProfile;

struct SceneSource {
    ProjectState project;
    std::shared_ptr<const Analysis> analysis; ///< May be null.
    Swatches swatches;
    Recording recording;
    std::shared_ptr<const RecordingProfile> profile; ///< May be null, or of another recording.
};

/// Returns the project's settings as they apply to this recording. Unless an analysis has already fitted them, that
/// reads some audio, and quickSettingsFor is empty.
Parameters settingsFor(const SceneSource& source, const Task& task);
std::optional<Parameters> quickSettingsFor(const SceneSource& source);
/// Returns the same for the timeline. Until there is an analysis, an automatic band is the one in which the
/// recording has its sound.
Parameters timelineSettingsFor(const SceneSource& source, const Task& task);
/// Returns the source whose settings timelineScene should be given. Joined files all take those of their first.
SceneSource leadingSource(SceneSource source);

/// Returns the overview, labels, spectrogram and topic bars, as the project's view settings ask. It reads no audio.
Scene timelineScene(const SceneSource& source, const Parameters& fitted, Cache& cache);

/// Returns the same, with the lanes that the view hides or that are empty, and with the heights for paper.
Scene allLanes(const SceneSource& source, const Parameters& fitted, Cache& cache);

/// Computes the stages of figure 3-1 of Bergamaschi (2018), and the words, under the project's present settings.
Scene preprocessingScene(const SceneSource& source, const Context& context);

/// Returns the spectrogram's settings for this recording, with each automatic view setting filled in.
SpectrogramSettings displaySettings(const SceneSource& source, const Parameters& fitted);
Lane frequencyLane(const QString& id, double lowHz, double highHz);
Lane spectrogramLane(const Recording& recording, const SpectrogramSettings& settings, Cache& cache);

} // namespace refrain
