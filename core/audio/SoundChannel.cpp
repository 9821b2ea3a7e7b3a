#include "core/audio/SoundChannel.h"

#include "core/audio/Decoder.h"
#include "core/base/Median.h"

#include <cmath>

namespace refrain {
namespace {

constexpr Index levelFrames = 1024, levelWindowFrames = 8 * levelFrames;

/// The power of short blocks, for each channel.
using ChannelPowers = std::vector<std::vector<double>>;

/// Adds the blocks of one window, and returns whether any of them has sound. It measures the steps from sample to
/// sample, which leave out an offset and most of a hum.
bool addWindow(Decoder& decoder, Index first, ChannelPowers& powers)
{
    const Index channels = decoder.info.channels, frames = std::min(levelWindowFrames, decoder.info.frames - first);
    Buffer<float> window(frames * channels);
    const Index got = decoder.decode(first, frames, window.data());
    bool hasSound = false;
    for (Index begin = 0; begin + levelFrames <= got; begin += levelFrames) {
        for (Index channel = 0; channel < channels; ++channel) {
            double power = 0;
            for (Index i = (begin + 1) * channels + channel; i < (begin + levelFrames) * channels; i += channels)
                power += std::pow(static_cast<double>(window[i]) - window[i - channels], 2);
            powers[channel].push_back(std::isfinite(power) ? power : 0);
            hasSound = hasSound || power != 0;
        }
    }
    return hasSound;
}

} // namespace

int findSoundChannel(Decoder& decoder)
{
    constexpr Index mostWindows = 24;
    constexpr double deadShare = 1e-3, faintShare = 0.03, steadyRatio = 2, eventRatio = 4;
    const AudioInfo& info = decoder.info;
    if (info.channels == 1)
        return 1;
    ChannelPowers powers(info.channels);
    const Index windows = (info.frames + levelWindowFrames - 1) / levelWindowFrames,
                count = std::min(windows, mostWindows);
    bool hasSound = false;
    for (Index i = 0; i < count; ++i)
        hasSound = addWindow(decoder, (2 * i + 1) * windows / (2 * count) * levelWindowFrames, powers) || hasSound;
    // Rare sounds amid digital silence can lie between the windows.
    for (Index i = 0; i < windows && !hasSound; ++i) {
        powers = ChannelPowers(info.channels);
        hasSound = addWindow(decoder, i * levelWindowFrames, powers);
    }
    if (!hasSound)
        return 1;

    std::vector<double> peaks, medians;
    bool hasEvents = false;
    for (const std::vector<double>& channel : powers) {
        peaks.push_back(std::ranges::max(channel));
        medians.push_back(medianOf(channel));
        hasEvents = hasEvents || peaks.back() > eventRatio * medians.back();
    }
    const double loudest = std::ranges::max(peaks);
    for (int channel = 0; channel < info.channels; ++channel) {
        const bool isSteady = peaks[channel] < steadyRatio * medians[channel];
        if (peaks[channel] >= (isSteady ? faintShare : deadShare) * loudest && !(isSteady && hasEvents))
            return channel + 1;
    }
    return static_cast<int>(std::ranges::max_element(peaks) - peaks.begin()) + 1;
}

} // namespace refrain
