#pragma once
// A permutation test of whether singers put their units in any order. Random units can be cut into phrases and
// grouped like any others, so themes mean nothing without it.

#include "core/base/Task.h"
#include "core/song/Similarity.h"

namespace refrain {

/// The sequences of unit types that one singer sang.
using SingerSequences = std::vector<Symbols>;
/// Marks where a transcriber began a phrase within a sequence. The shuffles move the units around these marks.
constexpr int phraseMark = -1;

/// Returns, for each singer, whether its units are more predictable than shuffles of them within each sequence.
/// The false discovery rate is 2% (Benjamini and Hochberg 1995), so that is also how often any singer passes when
/// all are random. Singers with too few units to be tested alone are tested together. The shuffles have a fixed seed.
std::vector<bool> singInOrder(std::span<const SingerSequences> singers, const Task& task = {});

} // namespace refrain
