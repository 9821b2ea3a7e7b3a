#pragma once

#include <optional>

namespace refrain {

/// Where a sound is within a recording: its times, and its band and channel where they are known.
struct Box {
    double onsetS = 0;
    double offsetS = 0;
    std::optional<double> lowHz;
    std::optional<double> highHz;
    std::optional<int> channel; ///< Counted from 1.

    double lengthS() const { return offsetS - onsetS; }
    bool operator==(const Box&) const = default;
};

/// Whether two boxes could hold one sound, whatever their times. They must be on one channel, and at least half of
/// the narrower band must lie within the other. An unknown channel or band agrees with any.
bool shareChannelAndBand(const Box& a, const Box& b);

/// The intersection over union of two boxes' times, or 0 if they do not share a channel and a band.
double overlap(const Box& a, const Box& b);

/// The least overlap() of two boxes that mark the same sound.
constexpr double sameSoundOverlap = 0.5;

/// The one rule for whether two boxes of a recording mark the same sound.
inline bool isSameSound(const Box& a, const Box& b)
{
    return overlap(a, b) >= sameSoundOverlap;
}

} // namespace refrain
