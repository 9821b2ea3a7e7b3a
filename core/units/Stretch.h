#pragma once
// A recording is analysed in stretches that overlap by more than any step looks ahead or back. Results are those of
// the whole recording, and memory does not depend on its length.

#include "core/base/Samples.h"
#include "core/units/Detector.h"

namespace refrain {

struct Stretch {
    Index firstFrame = 0; ///< In the recording, of row 0 below.
    FrameSpan own;        ///< The rows that this stretch answers for. The others belong to its neighbours.
    Foreground foreground;
    double recordingS = 0;
    bool silent = false; ///< Every sample is the same.
};

/// `samples` are at the rate of the settings.
/// The frames that each stretch of a recording answers for, in order. Each starts on a multiple of 1024.
std::vector<FrameSpan> stretchesOf(const Samples& samples, const ForegroundSettings& settings);
/// Reads and analyses any `frames` of the recording, with their surroundings. `power`, if given, gets the
/// spectrogram, frames by bands.
Stretch readStretch(const Samples& samples, FrameSpan frames, const ForegroundSettings& settings, const Task& task = {},
                    Matrix* power = nullptr);

} // namespace refrain
