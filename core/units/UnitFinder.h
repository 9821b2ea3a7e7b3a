#pragma once

#include "core/units/Stretch.h"
#include "core/units/UnitSettings.h"

namespace refrain {

struct Unit {
    double onsetS = 0;
    double offsetS = 0;
    float lowHz = 0;
    float highHz = 0;
    float confidence = 0; ///< That there is a unit here; see spanConfidence.
    int exampleName = -1; ///< Where the user marked this unit, the number of the name given.

    void serialise(auto& a) { a(onsetS, offsetS, lowHz, highHz, confidence, exampleName); }
    bool operator==(const Unit&) const = default;
};

/// A unit that the user marked and named.
struct MarkedUnit {
    double onsetS = 0;
    double offsetS = 0;
    int name = 0;

    /// At least one frame.
    FrameSpan frames(double stepS) const;
};

/// Units of one recording in order of onset, with a descriptor for each.
struct DescribedUnits {
    std::vector<Unit> units;
    Matrix descriptors;

    void append(const DescribedUnits& later);
    void serialise(auto& a) { a(units, descriptors); }
};

/// The units that start in the stretch's own frames. The recording's `examples` stand as they were marked, in
/// place of whatever the detector finds there.
DescribedUnits findUnits(const Stretch& stretch, const UnitSettings& settings,
                         std::span<const MarkedUnit> examples = {}, const Task& task = {});

} // namespace refrain
