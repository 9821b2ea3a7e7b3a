#pragma once

#include "core/base/Samples.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct RunFile {
    Recording recording;
    double startS = 0; ///< The time since the start of the run's first file.

    double endS() const { return startS + recording.info.durationS(); }
};
/// The files that one recorder wrote in succession, in order of time. There is at least one, and all have one rate.
using RecorderRun = std::vector<RunFile>;

/// Returns the run that contains `recording`, which may be its only file. Files belong together if they have clock
/// times, share a folder, sample rate and channel count, and differ in name only by a time or a counter. A gap of over
/// a day ends a run, and so does an overlap of over two seconds.
RecorderRun recorderRunOf(const ProjectState& project, const Recording& recording);

/// Returns one channel of the whole run, with silence in its gaps.
Samples runSamples(const RecorderRun& run, int channel);

} // namespace refrain
