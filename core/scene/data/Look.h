#pragma once
// How a lane's values become heights and colours.

#include <optional>
#include <utility>

namespace refrain {

enum class AxisScale { Linear, Log, Mel };

/// The vertical axis of a lane. On a Log scale, `low` is above 0.
struct ValueAxis {
    double low = 0;
    double high = 1;
    AxisScale scale = AxisScale::Linear;

    /// Returns a value's height, from 0 at the bottom to 1 at the top. A value off the axis lies outside that range.
    double heightOf(double value) const;
    double valueAt(double height) const;
    bool operator==(const ValueAxis&) const = default;
};

enum class WindowShape { Hann, Hamming, Blackman, BlackmanHarris, Rectangular };

enum class ColourMap { Magma, Viridis, Cividis, BlackOnWhite, WhiteOnBlack };

/// The colour map, contrast and brightness of an image.
struct Shading {
    static constexpr int most = 100; ///< The largest magnitude of contrast and brightness.
    ColourMap map = ColourMap::Magma;
    int contrast = 0;   ///< Each 50 halves the range of levels that the colours span.
    int brightness = 0; ///< Each 100 lowers that range by three quarters of its automatic width.
    /// Where they are given, the values at the two ends of the colour map.
    std::optional<double> floor;
    std::optional<double> ceiling;

    /// Returns the values at the two ends of the colour map, for an image whose automatic range is given.
    std::pair<double, double> range(double darkest, double brightest) const;
    bool operator==(const Shading&) const = default;
};

} // namespace refrain
