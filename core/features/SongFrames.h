#pragma once
// Song frames: noise-robust features with temporal context, so that a vocabulary describes the song, not the weather.

#include "core/features/Foreground.h"

namespace refrain {

/// The number of spectrogram frames in one song frame.
constexpr Index framesPerSongFrame = 4;

/// Returns the song frames for foreground frames [begin, end), where `begin` is a multiple of framesPerSongFrame. Each
/// row holds the previous, current and next coarse spectrum, which captures a sweep's slope. Rows of song have a norm
/// near 1 whatever their loudness, and rows of noise are 0.
Matrix songFrames(const Foreground& foreground, Index begin, Index end);

/// Returns the centre of each column of a coarse spectrum, as a fractional index into the foreground's `bands`.
std::vector<double> songFrameBands(Index bands);
Index songFrameWidth(Index bands);
/// Returns the middle spectrum of each song frame.
Matrix songFrameSpectra(MatrixView frames);
/// Averages `cells` (frames by bands) down to the time and frequency resolution of song frames.
Matrix coarseCells(MatrixView cells);

} // namespace refrain
