#pragma once

#include "core/units/Stretch.h"
#include "core/units/UnitSettings.h"

namespace refrain {

/// One continuous sound, such as a whale's cry or a bird's syllable.
struct Unit {
    double onsetS = 0;
    double offsetS = 0;
    float lowHz = 0;
    float highHz = 0;
    float confidence = 0; ///< The confidence that this is a unit; see spanConfidence().
    int exampleName = -1; ///< The index of the name that the user gave this unit, or -1 if it is no example.

    void serialise(auto& a) { a(onsetS, offsetS, lowHz, highHz, confidence, exampleName); }
    bool operator==(const Unit&) const = default;
};

/// An example: a unit that the user marked and named.
struct MarkedUnit {
    double onsetS = 0;
    double offsetS = 0;
    int name = 0;

    /// Returns the frames that it covers, which are at least one.
    FrameSpan frames(double stepS) const;
};

/// The units of one recording in order of onset, with a row of `descriptors` for each.
struct DescribedUnits {
    std::vector<Unit> units;
    Matrix descriptors;

    void append(const DescribedUnits& later);
    void serialise(auto& a) { a(units, descriptors); }
};

/// Returns the units that start in the stretch's own frames. The recording's `examples` keep their marked times, and
/// replace whatever the detector finds there.
DescribedUnits findUnits(const Stretch& stretch, const UnitSettings& settings,
                         std::span<const MarkedUnit> examples = {}, const Task& task = {});

} // namespace refrain
