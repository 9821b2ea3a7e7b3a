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

std::pair<double, double> Shading::range(double darkest, double brightest) const
{
    const auto valueAt = [&](double place) {
        const double share = (place - contrastPivot) / std::exp2(2.0 * contrast / most) + contrastPivot;
        return std::lerp(darkest, brightest, share - 0.75 * brightness / most);
    };
    const double low = floor.value_or(valueAt(0)), high = ceiling.value_or(valueAt(1));
    if (low < high)
        return {low, high};
    return floor ? std::pair(low, low + 1) : std::pair(high - 1, high);
}

} // namespace refrain
