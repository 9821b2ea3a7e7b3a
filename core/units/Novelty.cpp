#include "core/units/Novelty.h"

#include "core/base/ChosenRows.h"
#include "core/base/Median.h"
#include "core/base/Product.h"
#include "core/base/Random.h"

#include <cmath>
#include <limits>

namespace refrain {

Novelty Novelty::fit(MatrixView points, std::uint64_t seed)
{
    // Two random units of a varied song are about 1.4 apart. The least radius spares a stereotyped song's small slips.
    constexpr Index mostKnown = 1000;
    constexpr double knownShare = 0.945;
    constexpr float leastRadius = 0.55F;
    Novelty novelty{chosenRows(points, Random(seed).stratifiedSample(points.rows, mostKnown)), leastRadius};
    const Index count = novelty.known.rows();
    if (count < 2)
        return novelty;
    const Matrix products = dotRows(novelty.known, novelty.known);
    std::vector<float> nearest(count, std::numeric_limits<float>::max());
    for (Index a = 0; a < count; ++a)
        for (Index b = 0; b < count; ++b)
            if (a != b)
                nearest[a] = std::min(nearest[a], products(a, a) + products(b, b) - 2 * products(a, b));
    const auto ranked = nearest.begin() + static_cast<Index>(knownShare * static_cast<double>(count));
    std::ranges::nth_element(nearest, ranked);
    novelty.radius = std::max(std::sqrt(std::max(*ranked, 0.F)), leastRadius);
    return novelty;
}

std::vector<bool> Novelty::areNovel(MatrixView points) const
{
    constexpr Index company = 4;
    constexpr float plainlyNovel = 1.3F;
    std::vector<bool> novel(points.rows);
    if (known.empty() || points.rows == 0)
        return novel;
    std::vector<std::int32_t> nearest(points.rows);
    PackedVectors(known).nearest(points, nearest.data());
    std::vector<float> distances(points.rows);
    for (Index row = 0; row < points.rows; ++row)
        distances[row] = std::sqrt(squaredDistance(points.row(row), known.row(nearest[row])));
    for (Index row = 0; row < points.rows; ++row) {
        const float usual = medianOf(std::vector(distances.begin() + std::max<Index>(row - company, 0),
                                                 distances.begin() + std::min(row + company + 1, points.rows)));
        const float own = distances[row];
        novel[row] = own > plainlyNovel * radius || (own > radius / 2 && own + usual > 2 * radius);
    }
    return novel;
}

} // namespace refrain
