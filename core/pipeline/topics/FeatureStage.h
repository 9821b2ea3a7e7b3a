#pragma once

#include "core/pipeline/common/Context.h"
#include "core/pipeline/model/Frames.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct FileFeatures : Frames {
    double decodeS = 0;
    double computeS = 0;
};

/// Of a recording; by default, all of it.
struct Portion {
    double fromS = 0;
    double toS = std::numeric_limits<double>::infinity();

    void serialise(auto& a) { a(fromS, toS); }
    bool operator==(const Portion&) const = default;
};
/// Read from disk as they are asked for.
Samples excerptSamples(const Recording& recording, Portion portion, int channel, int sampleRate);

/// How much audio these settings can hold as features.
double mostHoursInMemory(const Parameters& fitted);
double totalHours(std::span<const Recording> recordings);
/// Refuses, before any work, more audio than that.
void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted);

/// A recording that is unreadable, silent, too short or wholly below the band is an Error that says so.
void requireAnalysable(const Recording& recording, const Parameters& fitted, const Task& task);

/// Of a recording that is analysable, timed from the start of `portion`. `subset`, if given, gets the decibels from
/// before the filter.
std::shared_ptr<const FileFeatures> fileFeatures(const Recording& recording, const Parameters& fitted,
                                                 const Context& context, Matrix* subset = nullptr,
                                                 Portion portion = {});

} // namespace refrain
