#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Throws an Error unless the parts of a stored analysis fit one another, so that no use of it can index out of range.
void requireIntact(const Analysis& analysis);

} // namespace refrain
