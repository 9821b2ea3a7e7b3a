#pragma once
// Tunes the detector's settings so that it finds units as the user marked them.

#include "core/units/UnitFinder.h"

namespace refrain {

/// The evidence curve around one example.
struct MarkedEvidence {
    std::vector<float> evidence;
    FrameSpan marked;
};

/// Returns the evidence around each of one recording's examples, skipping the parts of the recording that have none.
std::vector<MarkedEvidence> markedEvidence(const Samples& samples, std::span<const MarkedUnit> examples,
                                           const UnitSettings& settings, const Task& task = {});

/// Returns `settings` with sensitivity, splitting, joining and edges tuned by greedy search. A change must improve the
/// overlap with the examples by more than chance would, so a few examples, or ones already found, change nothing.
DetectorSettings fitDetector(std::span<const MarkedEvidence> examples, DetectorSettings settings, double stepS,
                             const Task& task = {});

} // namespace refrain
