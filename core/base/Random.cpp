#include "core/base/Random.h"

#include <cmath>
#include <numbers>

namespace refrain {

double Random::normal()
{
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::vector<Index> Random::stratifiedSample(Index population, Index count)
{
    count = std::min(count, population);
    std::vector<Index> chosen(count);
    for (Index i = 0; i < count; ++i) {
        const Index first = i * population / count;
        chosen[i] = first + below((i + 1) * population / count - first);
    }
    return chosen;
}

} // namespace refrain
