#include "core/measure/SoundBand.h"

#include "core/base/Parallel.h"
#include "core/features/Stft.h"
#include <numeric>

namespace refrain {

std::optional<std::pair<double, double>> soundBand(const Samples& samples, double sampleRate, const Task& task)
{
    constexpr Index mostExcerpts = 200, framesEach = 6, leastExcerpts = 10;
    constexpr double leastRiseDb = 9, shareOfBestRise = 0.5, faintestPower = 1e-6;
    const int window = sampleRate > 4000 ? 2048 : 256;
    const Stft stft(window, window / 2);
    const Index frames = stft.frameCount(samples.length) - 2, excerpts = std::min(mostExcerpts, frames / framesEach);
    if (excerpts < leastExcerpts)
        return std::nullopt;
    std::vector<Index> edges = {1}; // Of bands a quarter of an octave wide.
    while (edges.back() < stft.bins())
        edges.push_back(std::min(std::max(edges.back() + 1, edges.back() * 119 / 100), stft.bins()));
    Matrix power(std::ssize(edges) - 1, excerpts);
    parallelFor(excerpts, task, [&](Index excerpt) {
        const Index first = 1 + excerpt * frames / excerpts;
        stft.visit(samples, first, first + framesEach, 0, [&](Index, std::span<const float> bins) {
            for (Index band = 0; band < power.rows(); ++band)
                power(band, excerpt) +=
                    std::accumulate(bins.begin() + edges[band], bins.begin() + edges[band + 1], 0.F);
        });
    });

    const float loudest = std::ranges::max(power.values());
    std::vector<double> risesDb;
    for (Index band = 0; band < power.rows(); ++band) {
        const std::span<float> levels = power.row(band);
        std::ranges::sort(levels);
        const Index silent = std::ranges::count(levels, 0.F), heard = excerpts - silent;
        const float loud = levels[excerpts - 1 - heard / 30];
        risesDb.push_back(loud > faintestPower * loudest ? 10 * std::log10(loud / levels[silent + heard / 4]) : 0);
    }
    const auto standsOut = [least = std::max(leastRiseDb, shareOfBestRise * std::ranges::max(risesDb))](double riseDb) {
        return riseDb >= least;
    };
    const Index first = std::ranges::find_if(risesDb, standsOut) - risesDb.begin();
    const Index end = risesDb.rend() - std::find_if(risesDb.rbegin(), risesDb.rend(), standsOut);
    if (first >= end)
        return std::nullopt;
    const double binHz = sampleRate / window, lowHz = 0.6 * binHz * static_cast<double>(edges[first]);
    const double highHz = 1.25 * binHz * static_cast<double>(edges[end]);
    const double roundHz = std::pow(10, std::floor(std::log10(highHz))) / 2;
    return std::pair(lowHz < highHz / 6 ? 0 : roundHz * std::floor(lowHz / roundHz),
                     std::min(roundHz * std::ceil(highHz / roundHz), sampleRate / 2));
}

} // namespace refrain
