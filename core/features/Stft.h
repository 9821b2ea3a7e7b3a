#pragma once

#include "core/base/Samples.h"
#include "core/base/Task.h"
#include "core/base/TimeGrid.h"

#include <functional>

struct fftwf_plan_s;

namespace refrain {

/// A short-time Fourier transform with a periodic Hann window, as in librosa's `stft`. Frame i is centred on sample
/// i * hop, and samples outside the signal are zero. Power is |X|^2, unscaled. It is thread-safe.
class Stft {
public:
    /// Pads the window with zeros if `fftSamples` is longer. Sizes with small prime factors are fastest.
    Stft(int windowSamples, int hopSamples, int fftSamples = 0);
    /// Uses a window of another shape, for which fullScalePower() does not hold.
    Stft(Buffer<float> window, int hopSamples, int fftSamples);

    int windowSamples() const { return static_cast<int>(window_.size()); }
    int hopSamples() const { return hopSamples_; }
    int fftSamples() const { return fftSamples_; }
    Index bins() const { return fftSamples_ / 2 + 1; }
    Index frameCount(Index samples) const { return 1 + samples / hopSamples_; }
    TimeGrid grid(double sampleRate) const { return TimeGrid::centred(hopSamples_ / sampleRate); }
    /// Returns the power that a sine of amplitude 1 has at its peak bin.
    float fullScalePower() const { return static_cast<float>(window_.size() * window_.size()) / 16; }

    /// Receives a frame's index and its power in every bin. The span is valid only during the call.
    using FrameSink = std::function<void(Index, std::span<const float>)>;
    /// Visits frames [firstFrame, endFrame) in order, on the calling thread. `samples` may be an excerpt
    /// that starts at sample `firstSample` of the signal. `offset` is subtracted from each sample.
    void visit(std::span<const float> samples, Index firstFrame, Index endFrame, const FrameSink& sink,
               Index firstSample = 0, float offset = 0) const;
    /// Visits frames [firstFrame, endFrame) in the same way, reading only the samples that they need.
    void visit(const Samples& samples, Index firstFrame, Index endFrame, float offset, const FrameSink& sink) const;

private:
    Buffer<float> window_;
    int hopSamples_;
    int fftSamples_;
    fftwf_plan_s* plan_;
};

} // namespace refrain
