#pragma once
// The files that one recorder wrote one after another, on one clock.

#include "core/base/Samples.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct RunFile {
    Recording recording;
    double startS = 0; ///< From the start of the first file.

    double endS() const { return startS + recording.info.durationS(); }
};
/// In order of time, never empty, and at one sample rate.
using RecorderRun = std::vector<RunFile>;

/// The run that holds this recording, which may be alone in it. Files belong together if they have clock times,
/// lie in one folder, have one format and differ in name only by time or count. A break of over a day ends a run,
/// and so does a file that starts well before the last has ended.
RecorderRun recorderRunOf(const ProjectState& project, const Recording& recording);

/// One channel of the whole run, with silence in its gaps.
Samples runSamples(const RecorderRun& run, int channel);

} // namespace refrain
