#pragma once

#include "core/audio/AudioFile.h"

struct soxr;

namespace refrain {

/// One channel of a recording at a chosen rate, in constant memory. Any excerpt agrees with readSignal to within
/// rounding, and consecutive reads stream without starting the filter again. One thread at a time.
class ResampledAudio {
public:
    /// A `sampleRate` of 0 keeps the file's own.
    ResampledAudio(const SoundSource& source, int channel, int sampleRate);

    const AudioFile& source() const { return source_; }
    int sampleRate() const { return sampleRate_; }
    /// Returns the length at the chosen rate, in which read() also counts.
    Index frames() const;
    /// Fills `out` from `firstFrame` on. Frames before the start or past the end are zero.
    void read(Index firstFrame, std::span<float> out);

private:
    void startAt(Index frame);
    void pull(std::span<float> out);

    AudioFile source_;
    int sampleRate_;
    std::unique_ptr<soxr, void (*)(soxr*)> filter_;
    Buffer<float> input_;
    std::span<const float> unusedInput_;
    Index nextSourceFrame_ = 0;
    std::optional<Index> nextFrame_; ///< Empty until the filter runs, and after a failed read.
};

} // namespace refrain
