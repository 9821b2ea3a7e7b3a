#pragma once
// Examples correct the detector: its settings move towards those that would have found the units as they were marked.

#include "core/units/UnitFinder.h"

namespace refrain {

/// The evidence curve around one example.
struct MarkedEvidence {
    std::vector<float> evidence;
    FrameSpan marked;
};

/// For one recording's examples. Only their surroundings are read.
std::vector<MarkedEvidence> markedEvidence(const Samples& samples, std::span<const MarkedUnit> examples,
                                           const UnitSettings& settings, const Task& task = {});

/// Adjusts sensitivity, splitting, joining and edges. A change must improve the overlap with the examples by more
/// than chance would, so a few examples, or ones that agree with the detector, change nothing.
DetectorSettings fitDetector(std::span<const MarkedEvidence> examples, DetectorSettings settings, double stepS,
                             const Task& task = {});

} // namespace refrain
