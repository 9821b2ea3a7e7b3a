#include "core/species/Patches.h"

#include <array>
#include <cstring>

namespace refrain {

Patches::Patches(const CallSpectrogram& spectrogram, Index pool)
    : levelsDb_(std::max(spectrogram.frames() / pool, frames), CallSpectrogram::bands, CallSpectrogram::noiseDb)
{
    constexpr Index width = CallSpectrogram::bands;
    const float scale = CallSpectrogram::dbPerStep / static_cast<float>(pool);
    for (Index frame = 0; frame < spectrogram.frames() / pool; ++frame) {
        std::array<std::uint16_t, width> sums{};
        for (Index f = frame * pool; f < (frame + 1) * pool; ++f)
            for (Index band = 0; band < width; ++band)
                sums[band] += spectrogram.levels[f * width + band];
        std::ranges::transform(sums, levelsDb_.row(frame).begin(), [scale](float sum) { return sum * scale; });
    }

    constexpr float leastOverNoiseDb = 1.1F; // Three deviations of a patch of noise.
    const Index step = pool == 1 ? 2 : 1, steps = (levelsDb_.rows() - frames) / step + 1;
    Matrix meansDb = Matrix::uninitialised(heights, steps);
    for (Index i = 0; i < steps; ++i) {
        std::array<float, width> columns{};
        for (Index f = i * step; f < i * step + frames; ++f)
            for (Index band = 0; band < width; ++band)
                columns[band] += levelsDb_(f, band);
        std::array<float, width / bandsPerHeight + 1> below{};
        for (Index h = 0; h < width / bandsPerHeight; ++h)
            below[h + 1] = below[h] + (columns[2 * h] + columns[2 * h + 1]);
        for (Index h = 0; h < heights; ++h)
            meansDb(h, i) = (below[h + bands / bandsPerHeight] - below[h]) / cells;
    }
    for (Index h = 0; h < heights; ++h)
        for (Index i = 0; i < steps; ++i)
            if (const float over = meansDb(h, i) - CallSpectrogram::noiseDb; over > leastOverNoiseDb)
                places_.push_back({i * step, h, over});
}

Matrix Patches::cut(std::span<const Place> places) const
{
    Matrix patches = Matrix::uninitialised(std::ssize(places), cells);
    float* out = patches.data();
    for (const Place& place : places)
        for (Index f = 0; f < frames; ++f, out += bands)
            std::memcpy(out, levelsDb_.row(place.frame + f).data() + place.height * bandsPerHeight,
                        bands * sizeof(float));
    return patches;
}

} // namespace refrain
