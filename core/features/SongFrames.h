#pragma once
// Noise-robust frames with temporal context, for a vocabulary whose words follow the song and not the weather.

#include "core/features/Foreground.h"

namespace refrain {

/// Frames of the spectrogram that make one song frame.
constexpr Index framesPerSongFrame = 4;

/// For the foreground's frames [begin, end), which start on a multiple of framesPerSongFrame. Each row holds three
/// coarse spectra, before, at and after its time, which gives a sweep its slope. Rows of song have a length near 1
/// whatever their loudness, and rows of noise are 0.
Matrix songFrames(const Foreground& foreground, Index begin, Index end);

/// The positions, in the foreground's bands, of the columns of each of the three spectra.
std::vector<double> songFrameBands(Index bands);
Index songFrameWidth(Index bands);
/// The middle spectrum of each song frame.
Matrix songFrameSpectra(MatrixView frames);
/// The means of `cells` (frames by bands) in the times and bands of those spectra.
Matrix coarseCells(MatrixView cells);

} // namespace refrain
