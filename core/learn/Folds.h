#pragma once

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// For an item that is always trained on.
constexpr int neverHeldOut = -1;

/// Each item's fold. Items of one group stay together, and each species is spread evenly over the folds. A species
/// with only one group could not be both learned and tested, so it is neverHeldOut.
std::vector<int> stratifiedFolds(std::span<const Index> species, std::span<const Index> groups, int folds,
                                 std::uint64_t seed);

} // namespace refrain
