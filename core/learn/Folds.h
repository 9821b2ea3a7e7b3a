#pragma once

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// The fold of an item that is always used for training.
constexpr int neverHeldOut = -1;

/// Returns each item's fold for stratified group k-fold cross-validation: a group stays in one fold, and each species
/// is spread evenly over the folds. A species with only one group cannot be both learned and tested, so its items get
/// neverHeldOut.
std::vector<int> stratifiedFolds(std::span<const Index> species, std::span<const Index> groups, int folds,
                                 std::uint64_t seed);

} // namespace refrain
