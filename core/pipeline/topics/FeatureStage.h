#pragma once

#include "core/pipeline/common/Context.h"
#include "core/pipeline/model/Frames.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct FileFeatures : Frames {
    double decodeS = 0;
    double computeS = 0;
};

/// A part of a recording, and by default all of it.
struct Portion {
    double fromS = 0;
    double toS = std::numeric_limits<double>::infinity();

    void serialise(auto& a) { a(fromS, toS); }
    bool operator==(const Portion&) const = default;
};
/// Returns the samples of a portion, which are read from disk as they are asked for.
Samples excerptSamples(const Recording& recording, Portion portion, int channel, int sampleRate);

/// Returns how many hours of audio fit in memory as features, under these settings.
double mostHoursInMemory(const Parameters& fitted);
double totalHours(std::span<const Recording> recordings);
/// Refuses, before any work, more audio than that.
void requireWithinLimits(std::span<const Recording> recordings, const Parameters& fitted);

/// Throws an Error with the cause if the recording is unreadable, silent, too short or wholly below the band.
void requireAnalysable(const Recording& recording, const Parameters& fitted, const Task& task);

/// Computes the features of an analysable recording, timed from the start of `portion`. `subset`, if given, gets the
/// decibels from before the filter.
std::shared_ptr<const FileFeatures> fileFeatures(const Recording& recording, const Parameters& fitted,
                                                 const Context& context, Matrix* subset = nullptr,
                                                 Portion portion = {});

} // namespace refrain
