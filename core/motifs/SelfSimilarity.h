#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// A coarse matrix of the similarity of every part of a series to every other.
struct SelfSimilarity {
    Index framesPerCell = 1;
    /// Square and symmetric. Compares the windows centred on two cells: 1 less their squared distance over the sum
    /// of their energies. That is near 1 for the same sound, and 0 for sounds with nothing in common or silence.
    Matrix cells;
};

/// Computes the matrix. Unless `silenceIsZero`, energies are measured from the mean frame.
SelfSimilarity selfSimilarity(MatrixView frames, Index windowFrames, bool silenceIsZero, Index mostCells = 512);

} // namespace refrain
