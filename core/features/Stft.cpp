#include "core/features/Stft.h"

#include "core/features/SpectrumKernels.h"

#include <fftw3.h>

#include <map>
#include <mutex>
#include <numbers>

namespace refrain {
namespace {

fftwf_complex* asComplex(Buffer<float>& interleaved)
{
    return reinterpret_cast<fftwf_complex*>(interleaved.data());
}

/// Returns the plan for an FFT of this size. FFTW's planner is not thread-safe, but running a plan is. Plans are
/// estimated, because a timed plan and its rounding would differ from run to run.
fftwf_plan sharedPlan(int size)
{
    static std::mutex planning;
    static auto& plans = *new std::map<int, fftwf_plan>; // Never destroyed: a worker may outlive main().
    const std::scoped_lock lock(planning);
    fftwf_plan& plan = plans[size];
    if (!plan) {
        Buffer<float> in(2 * size), out(2 * size);
        plan = fftwf_plan_dft_1d(size, asComplex(in), asComplex(out), FFTW_FORWARD, FFTW_ESTIMATE);
    }
    return plan;
}

/// Returns a periodic Hann window. Each thread caches its last, because one length is asked for repeatedly.
const Buffer<float>& hannWindow(int samples)
{
    thread_local Buffer<float> window;
    if (std::ssize(window) != samples) {
        window.resize(samples);
        for (int i = 0; i < samples; ++i)
            window[i] = static_cast<float>(0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / samples));
    }
    return window;
}

} // namespace

Stft::Stft(int windowSamples, int hopSamples, int fftSamples) : Stft(hannWindow(windowSamples), hopSamples, fftSamples)
{
}

Stft::Stft(Buffer<float> window, int hopSamples, int fftSamples)
    : window_(std::move(window)), hopSamples_(hopSamples), fftSamples_(std::max(fftSamples, windowSamples())),
      plan_(sharedPlan(fftSamples_))
{
}

void Stft::visit(std::span<const float> samples, Index firstFrame, Index endFrame, const FrameSink& sink,
                 Index firstSample, float offset) const
{
    const Index length = windowSamples();
    Buffer<float> in(2 * fftSamples_, 0.F), out(2 * fftSamples_ + 2), padding(2 * length), power(2 * bins());
    const auto frameSamples = [&](Index frame, float* padded) -> const float* {
        const Index start = frame * hopSamples_ - length / 2 - firstSample;
        if (start >= 0 && start + length <= std::ssize(samples))
            return samples.data() + start;
        for (Index i = 0; i < length; ++i)
            padded[i] = start + i >= 0 && start + i < std::ssize(samples) ? samples[start + i] : offset;
        return padded;
    };
    // Two real frames share one complex transform, which FFTW vectorises far better than a real one.
    for (Index frame = firstFrame & ~Index(1); frame < endFrame; frame += 2) {
        windowPair(frameSamples(frame, padding.data()), frameSamples(frame + 1, padding.data() + length), offset,
                   window_, in.data());
        fftwf_execute_dft(plan_, asComplex(in), asComplex(out));
        splitPairPower(out.data(), fftSamples_, power.data(), power.data() + bins());
        for (Index f = std::max(frame, firstFrame); f < std::min(frame + 2, endFrame); ++f)
            sink(f, std::span(power).subspan((f - frame) * bins(), bins()));
    }
}

void Stft::visit(const Samples& samples, Index firstFrame, Index endFrame, float offset, const FrameSink& sink) const
{
    // Read one more frame on each side, because a frame's rounding depends on the one that shares its transform.
    const Index first = std::clamp<Index>((firstFrame - 1) * hopSamples_ - windowSamples() / 2, 0, samples.length);
    const Index end = std::clamp<Index>(endFrame * hopSamples_ + windowSamples() / 2 + 1, first, samples.length);
    Buffer<float> scratch;
    visit(samples.read(first, end, scratch), firstFrame, endFrame, sink, first, offset);
}

} // namespace refrain
