#pragma once
// How a lane's values become heights and colours.

namespace refrain {

enum class AxisScale { Linear, Log, Mel };

/// The vertical axis of a lane. On a Log scale, `low` is above 0.
struct ValueAxis {
    double low = 0;
    double high = 1;
    AxisScale scale = AxisScale::Linear;

    /// From 0 at the bottom to 1 at the top, and beyond for a value off the axis.
    double heightOf(double value) const;
    double valueAt(double height) const;
    bool operator==(const ValueAxis&) const = default;
};

enum class ColourMap { Magma, Viridis, Cividis, BlackOnWhite, WhiteOnBlack };

struct Shading {
    static constexpr int most = 100;
    ColourMap map = ColourMap::Magma;
    int contrast = 0;   ///< Each 50 halves the range of levels that the colours span.
    int brightness = 0; ///< Each 100 lowers that range by three quarters of its automatic width.

    /// Where a level lies on the colour map, from 0 to 1 unless it is off its ends. Both count in shares of the
    /// automatic range.
    double place(double level) const;
    double levelAt(double place) const;
    bool operator==(const Shading&) const = default;
};

} // namespace refrain
