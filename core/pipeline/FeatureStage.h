#pragma once

#include "core/pipeline/Context.h"
#include "core/pipeline/Frames.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct FileFeatures : Frames {
    double decodeS = 0;
    double computeS = 0;
};

/// Refuses, before any work, more audio than one analysis can hold.
void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted);

/// A recording that is unreadable, silent or too short is an Error that says so. `subset`, if given, gets
/// the decibels from before the filter.
std::shared_ptr<const FileFeatures> fileFeatures(const Recording& recording, const Parameters& fitted,
                                                 const Context& context, Matrix* subset = nullptr);

} // namespace refrain
