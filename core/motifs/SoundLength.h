#pragma once

#include "core/base/Matrix.h"

#include <vector>

namespace refrain {

/// A run of loud frames. Notes that follow each other closely, as in a song, are one run.
struct SoundRun {
    Index frames = 0;
    double energy = 0;
};

/// Returns the runs of the loudest sounds, in features where silence is 0. There are none if every value is faint.
std::vector<SoundRun> soundRuns(MatrixView frames, float faintValue);
/// Returns the length that half of the runs' energy does not exceed, or 0 without runs.
Index typicalRunFrames(std::vector<SoundRun> runs);

} // namespace refrain
