#pragma once

#include "core/project/ProjectState.h"

namespace refrain {

/// A weakly labelled recording: its species calls somewhere in it.
struct Track {
    Recording recording;
    int channel = 1;
    Index species = 0;            ///< An index into the list of species.
    std::vector<Index> alsoHeard; ///< BirdCLEF's secondary labels.
};

} // namespace refrain
