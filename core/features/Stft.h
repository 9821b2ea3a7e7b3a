#pragma once

#include "core/base/Samples.h"
#include "core/base/Task.h"
#include "core/base/TimeGrid.h"

#include <functional>

struct fftwf_plan_s;

namespace refrain {

/// Short-time power spectra with a periodic Hann window, as librosa's `stft`: frame i is centred on sample
/// i * hop, and samples outside the signal are zero. Power is |X|^2, unscaled. Safe to share between threads.
class Stft {
public:
    /// `fftSamples`, if longer than the window, pads it with zeros. Sizes with small factors are quickest.
    Stft(int windowSamples, int hopSamples, int fftSamples = 0);

    int windowSamples() const { return static_cast<int>(window_.size()); }
    int hopSamples() const { return hopSamples_; }
    int fftSamples() const { return fftSamples_; }
    Index bins() const { return fftSamples_ / 2 + 1; }
    Index frameCount(Index samples) const { return 1 + samples / hopSamples_; }
    TimeGrid grid(double sampleRate) const { return TimeGrid::centred(hopSamples_ / sampleRate); }
    /// The power of a sine of amplitude 1 at its peak bin.
    float fullScalePower() const { return static_cast<float>(window_.size() * window_.size()) / 16; }

    /// Takes a frame's index and its power in every bin; the span is valid only during the call.
    using FrameSink = std::function<void(Index, std::span<const float>)>;
    /// Visits frames [firstFrame, endFrame) in order, on the calling thread. `samples` may be an excerpt
    /// that starts at sample `firstSample` of the signal. `offset` is subtracted from each sample.
    void visit(std::span<const float> samples, Index firstFrame, Index endFrame, const FrameSink& sink,
               Index firstSample = 0, float offset = 0) const;
    /// The same, reading just the samples that these frames cover.
    void visit(const Samples& samples, Index firstFrame, Index endFrame, float offset, const FrameSink& sink) const;
    /// All frames, one a row, over bins [firstBin, firstBin + binCount), in parallel.
    Matrix power(std::span<const float> samples, Index firstBin, Index binCount, const Task& task = {}) const;

private:
    Buffer<float> window_;
    int hopSamples_;
    int fftSamples_;
    fftwf_plan_s* plan_;
};

} // namespace refrain
