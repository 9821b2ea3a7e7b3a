#include "core/audio/ResampledAudio.h"

#include "core/text/Text.h"

#include <soxr.h>

#include <mutex>
#include <numeric>

namespace refrain {
namespace {

void checkResampler(soxr_error_t error)
{
    if (error)
        fail(Tr::tr("The sample rate cannot be changed (%1).").arg(error));
}

} // namespace

ResampledAudio::ResampledAudio(const SoundSource& source, int channel, int sampleRate)
    : source_(source, channel), sampleRate_(sampleRate > 0 ? sampleRate : source_.info().sampleRate),
      filter_(nullptr, soxr_delete)
{
}

Index ResampledAudio::frames() const
{
    const Index frames = source_.info().frames, rate = source_.info().sampleRate;
    return frames / rate * sampleRate_ + (frames % rate * sampleRate_ + rate - 1) / rate;
}

void ResampledAudio::read(Index firstFrame, std::span<float> out)
{
    if (sampleRate_ == source_.info().sampleRate) {
        source_.read(firstFrame, out);
        return;
    }
    const Index begin = std::clamp<Index>(-firstFrame, 0, std::ssize(out));
    const Index end = std::clamp<Index>(frames() - firstFrame, begin, std::ssize(out));
    std::ranges::fill(out.first(begin), 0.0F);
    std::ranges::fill(out.subspan(end), 0.0F);
    if (begin == end)
        return;
    if (std::exchange(nextFrame_, std::nullopt) != firstFrame + begin)
        startAt(firstFrame + begin);
    pull(out.subspan(begin, end - begin));
    nextFrame_ = firstFrame + end;
}

void ResampledAudio::startAt(Index frame)
{
    const int sourceRate = source_.info().sampleRate;
    {
        static std::mutex creating; // soxr fills global tables on first use.
        const std::scoped_lock lock(creating);
        const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
        soxr_error_t error = nullptr;
        filter_.reset(soxr_create(sourceRate, sampleRate_, 1, &error, nullptr, &quality, nullptr));
        checkResampler(error);
    }
    // Start early enough for the filter to settle, at an instant when both rates have a sample.
    constexpr Index settlingFramesAtLowerRate = 256;
    const Index settling = settlingFramesAtLowerRate * sampleRate_ / std::min(sampleRate_, sourceRate);
    const int instantsPerS = std::gcd(sourceRate, sampleRate_);
    const Index instant = std::max<Index>(0, frame - settling) / (sampleRate_ / instantsPerS);
    nextSourceFrame_ = instant * (sourceRate / instantsPerS);
    unusedInput_ = {};
    Buffer<float> discarded(frame - instant * (sampleRate_ / instantsPerS));
    pull(discarded);
}

void ResampledAudio::pull(std::span<float> out)
{
    constexpr Index inputFrames = 8192;
    while (!out.empty()) {
        if (unusedInput_.empty()) {
            input_.resize(inputFrames);
            source_.read(nextSourceFrame_, input_);
            nextSourceFrame_ += inputFrames;
            unusedInput_ = input_;
        }
        std::size_t used = 0, made = 0;
        checkResampler(soxr_process(filter_.get(), unusedInput_.data(), unusedInput_.size(), &used, out.data(),
                                    out.size(), &made));
        unusedInput_ = unusedInput_.subspan(used);
        out = out.subspan(made);
    }
}

} // namespace refrain
