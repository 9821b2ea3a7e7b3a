#include "core/features/Pcen.h"

#include <cmath>
#include <vector>

namespace refrain {

void applyPcen(Matrix& bands, const PcenSettings& settings)
{
    if (bands.empty())
        return;
    const double squared = settings.memoryFrames * settings.memoryFrames;
    const auto rate = static_cast<float>((std::sqrt(1 + 4 * squared) - 1) / (2 * squared));
    const float offset = std::sqrt(settings.bias);
    std::vector<float> level(bands.row(0).begin(), bands.row(0).end());
    for (Index frame = 0; frame < bands.rows(); ++frame) {
        for (Index band = 0; band < bands.cols(); ++band) {
            float& value = bands(frame, band);
            level[band] += rate * (value - level[band]);
            value = std::sqrt(value * std::pow(1e-6F + level[band], -settings.gain) + settings.bias) - offset;
        }
    }
}

} // namespace refrain
