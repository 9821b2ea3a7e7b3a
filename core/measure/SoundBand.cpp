#include "core/measure/SoundBand.h"

#include "core/base/Parallel.h"
#include "core/features/Stft.h"
namespace refrain {

std::optional<std::pair<double, double>> soundBand(const Samples& samples, double sampleRate, const Task& task)
{
    constexpr Index mostExcerpts = 400, framesEach = 6, leastExcerpts = 10;
    constexpr double leastBestRiseDb = 5, leastRiseDb = 2.5, shareOfBestRise = 0.2, faintestPower = 1e-6;
    constexpr double shareOfBestPeak = 3e-3;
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
        std::vector<float> sum(stft.bins());
        stft.visit(samples, first, first + framesEach, 0, [&](Index, std::span<const float> bins) {
            std::ranges::transform(sum, bins, sum.begin(), std::plus());
        });
        for (Index band = 0; band < power.rows(); ++band) // The peak, since a sum would drown a tone in a wide band.
            power(band, excerpt) = *std::max_element(sum.begin() + edges[band], sum.begin() + edges[band + 1]);
    });

    const float loudest = std::ranges::max(power.values());
    std::vector<float> peaks;
    std::vector<double> risesDb; // How much further each band rises than steady noise would.
    for (Index band = 0; band < power.rows(); ++band) {
        const std::span<float> levels = power.row(band);
        std::ranges::sort(levels);
        const Index silent = std::ranges::count(levels, 0.F), heard = excerpts - silent;
        const float loud = peaks.emplace_back(levels[excerpts - 1 - heard / 100]);
        const double riseOfNoiseDb = 6 / std::pow(static_cast<double>(edges[band + 1] - edges[band]), 0.2);
        const bool isHeard = loud > faintestPower * loudest;
        risesDb.push_back(isHeard ? 10 * std::log10(loud / levels[silent + heard / 4]) - riseOfNoiseDb : 0);
    }
    const double bestDb = std::ranges::max(risesDb);
    if (bestDb < leastBestRiseDb)
        return std::nullopt;
    // Faint harmonics and the tails of clicks would stretch the band over everything.
    const double leastPeak = shareOfBestPeak * peaks[std::ranges::max_element(risesDb) - risesDb.begin()];
    for (std::size_t band = 0; band < peaks.size(); ++band)
        risesDb[band] = peaks[band] < leastPeak ? 0 : risesDb[band];
    const auto standsOut = [&](double riseDb) { return riseDb >= std::max(leastRiseDb, shareOfBestRise * bestDb); };
    const Index first = std::ranges::find_if(risesDb, standsOut) - risesDb.begin();
    const Index end = risesDb.rend() - std::find_if(risesDb.rbegin(), risesDb.rend(), standsOut);
    const double binHz = sampleRate / window, lowHz = 0.6 * binHz * static_cast<double>(edges[first]);
    const double highHz = 1.5 * binHz * static_cast<double>(edges[end]);
    const double roundHz = std::pow(10, std::floor(std::log10(highHz))) / 2;
    return std::pair(lowHz < highHz / 6 ? 0 : roundHz * std::floor(lowHz / roundHz),
                     std::min(roundHz * std::ceil(highHz / roundHz), sampleRate / 2));
}

} // namespace refrain
