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

/// The project's settings as they apply to this recording. Unless an analysis has already chosen them,
/// that can take reading some audio, and quickSettingsFor is empty.
Parameters settingsFor(const SceneSource& source, const Task& task);
std::optional<Parameters> quickSettingsFor(const SceneSource& source);
/// The source whose settings timelineScene should be given. Joined files all take those of their first.
SceneSource leadingSource(SceneSource source);

/// Overview, labels, spectrogram and topic bars, as the project's view settings ask. It reads no audio, so it is quick.
Scene timelineScene(const SceneSource& source, const Parameters& fitted, Cache& cache);

/// Returns the same, with the lanes that the view hides.
Scene allLanes(const SceneSource& source, const Parameters& fitted, Cache& cache);

/// The stages of the paper's figure 3-1 under the project's present settings, and the words. It computes them.
Scene preprocessingScene(const SceneSource& source, const Context& context);

/// What the project's view settings come to for this recording.
SpectrogramSettings displaySettings(const SceneSource& source, const Parameters& fitted);
Lane frequencyLane(const QString& id, double lowHz, double highHz);
Lane spectrogramLane(const Recording& recording, const SpectrogramSettings& settings, Cache& cache);

} // namespace refrain
