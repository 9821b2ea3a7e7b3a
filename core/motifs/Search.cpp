#include "core/motifs/Search.h"

#include "core/motifs/Windows.h"

#include <cmath>

namespace refrain {

std::vector<WindowMatch> bestWindows(MatrixView example, MatrixView frames, Index most, std::optional<Index> ownWindow,
                                     const Task& task)
{
    const float own = windowEnergies(example, example.rows).front();
    // The shape of a window far fainter than the example is mostly chance.
    const float faint = 0.02F * own;
    const std::vector<float> energies = windowEnergies(frames, example.rows);
    const Index spacing = example.rows * 2 / 3 + 1;
    std::vector<float> negated = distancesTo(example, frames, task);
    for (Index i = 0; i < std::ssize(negated); ++i) {
        const float product = (own + energies[i] - negated[i]) / 2;
        const bool counts = own > 0 && energies[i] > 0 && !(ownWindow && std::abs(i - *ownWindow) < spacing);
        negated[i] = counts ? -product / std::sqrt(own * std::max(energies[i], faint)) : 0;
    }
    constexpr float leastSimilarity = 0.01F;
    std::vector<WindowMatch> matches;
    for (const Index window : lowestApart(negated, spacing, most, -leastSimilarity))
        matches.push_back({window, std::min(-negated[window], 1.F)});
    return matches;
}

} // namespace refrain
