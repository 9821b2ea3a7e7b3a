#include "core/audio/Playback.h"

#include <cmath>
#include <numbers>

namespace refrain {
namespace {

constexpr float comfortablePeak = 0.4F, loudestPeak = 0.7F, mostGain = 300;

} // namespace

Playback::Playback(const PlaybackRequest& request, int outputRate)
    : audio_(request.sound, request.channel, static_cast<int>(std::lround(outputRate / request.speed))),
      loop_(request.loop),
      first_(std::clamp<Index>(std::llround(request.fromS * audio_.sampleRate()), 0, audio_.frames())),
      length_(std::clamp<Index>(std::llround(request.toS * audio_.sampleRate()), first_, audio_.frames()) - first_),
      fadeSamples_(std::max(outputRate / 300, 1))
{
    // Sound that would be too low to hear is filtered out too, or a recorder's offset and rumble would set the level.
    constexpr double lowestHeardHz = 15;
    addButterworth(std::max(request.lowHz, lowestHeardHz / request.speed), true);
    if (request.highHz > 0)
        addButterworth(request.highHz, false);

    std::vector<float> opening(std::min<Index>(length_, std::min<Index>(4 * outputRate, 10 * audio_.sampleRate())));
    const std::vector<Biquad> atRest = filters_;
    readFiltered(0, opening);
    filters_ = atRest;
    float peak = comfortablePeak / mostGain;
    for (const float sample : opening)
        peak = std::max(peak, std::abs(sample));
    gain_ = comfortablePeak / peak;
}

/// An eighth-order filter, made of four sections by the bilinear transform.
void Playback::addButterworth(double hz, bool highPass)
{
    const double share = hz / audio_.sampleRate();
    if (share >= 0.49 && !highPass)
        return;
    const double angle = 2 * std::numbers::pi * std::min(share, 0.49), cosine = std::cos(angle);
    for (int section = 0; section < 4; ++section) {
        const double damping = std::sin(angle) * std::cos(std::numbers::pi * (2 * section + 1) / 16),
                     scale = 1 / (1 + damping);
        const double edge = scale * (highPass ? 1 + cosine : 1 - cosine) / 2;
        filters_.push_back(
            {{edge, highPass ? -2 * edge : 2 * edge, edge}, {-2 * cosine * scale, (1 - damping) * scale}});
    }
}

void Playback::readFiltered(Index offset, std::span<float> out)
{
    audio_.read(first_ + offset, out);
    for (float& sample : out) {
        const Index fromEdge = std::min(offset, length_ - 1 - offset);
        ++offset;
        double value = sample * std::min(1.0, static_cast<double>(fromEdge) / static_cast<double>(fadeSamples_));
        for (auto& [b, a, state] : filters_) {
            const double filtered = b[0] * value + state[0];
            state = {b[1] * value - a[0] * filtered + state[1], b[2] * value - a[1] * filtered};
            value = filtered;
        }
        sample = static_cast<float>(value);
    }
}

Index Playback::fill(std::span<float> out)
{
    Index done = 0;
    while (done < std::ssize(out) && length_ > 0 && (loop_ || written_ < length_)) {
        const Index offset = written_ % length_, count = std::min(std::ssize(out) - done, length_ - offset);
        readFiltered(offset, out.subspan(done, count));
        written_ += count;
        done += count;
    }
    for (float& sample : out.first(done)) {
        if (std::abs(sample) * gain_ > loudestPeak)
            gain_ = loudestPeak / std::abs(sample);
        sample *= gain_;
    }
    return done;
}

double Playback::timeAt(Index played) const
{
    const Index offset = loop_ && length_ > 0 ? played % length_ : std::min(played, length_);
    return static_cast<double>(first_ + offset) / audio_.sampleRate();
}

} // namespace refrain
