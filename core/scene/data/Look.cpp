#include "core/scene/data/Look.h"

#include "core/features/FilterBank.h"

namespace refrain {
namespace {

double warped(double value, AxisScale scale)
{
    if (scale == AxisScale::Log)
        return std::log(std::max(value, 1e-3)); // A label's band may start at 0 Hz.
    return scale == AxisScale::Mel ? hzToMel(value) : value;
}

/// Contrast pivots on a level a little above the noise, so that raising it darkens noise and brightens calls.
constexpr double contrastPivot = 0.3;

} // namespace

double ValueAxis::heightOf(double value) const
{
    return (warped(value, scale) - warped(low, scale)) / (warped(high, scale) - warped(low, scale));
}

double ValueAxis::valueAt(double height) const
{
    const double place = std::lerp(warped(low, scale), warped(high, scale), height);
    if (scale == AxisScale::Log)
        return std::exp(place);
    return scale == AxisScale::Mel ? melToHz(place) : place;
}

double Shading::place(double level) const
{
    return contrastPivot + (level + 0.75 * brightness / most - contrastPivot) * std::exp2(2.0 * contrast / most);
}

double Shading::levelAt(double place) const
{
    const double first = this->place(0);
    return (place - first) / (this->place(1) - first);
}

} // namespace refrain
