#pragma once
// Tells animals' sounds from knocks, thumps, waves and ships, cell by cell. A small network does so from the shapes in
// a foreground, whatever its band and time scale. It was trained on synthetic sounds alone, by tests/training.

#include "core/features/Foreground.h"

namespace refrain {

/// Returns the probability that each cell of frames [begin, end) holds an animal's sound. A frame gets the same values
/// in any range. The foreground must have been freed of clicks.
Matrix animalProbabilities(const Foreground& foreground, Index begin, Index end);

} // namespace refrain
