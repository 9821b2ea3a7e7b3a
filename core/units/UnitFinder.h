#pragma once

#include "core/units/Sounds.h"

namespace refrain {

/// One continuous sound, such as a whale's cry or a bird's syllable.
struct Unit {
    double onsetS = 0;
    double offsetS = 0;
    float lowHz = 0;
    float highHz = 0;
    float confidence = 0; ///< The confidence that this is a unit; see spanConfidence().
    int exampleName = -1; ///< The index of the name that the user gave this unit, or -1 if it is no example.
    int voice = 0;
    float middleHz = 0;
    float fit = 0; ///< How well it and its neighbours suit the voice; see voiceFit().

    void serialise(auto& a)
    {
        a("onset_s", onsetS, "offset_s", offsetS, "low_hz", lowHz, "high_hz", highHz, "confidence", confidence,
          "example", exampleName, "voice", voice, "middle_hz", middleHz, "fit", fit);
    }
    bool operator==(const Unit&) const = default;
};

inline bool startsBefore(const Unit& a, const Unit& b)
{
    return std::pair(a.onsetS, a.voice) < std::pair(b.onsetS, b.voice);
}

/// An example: a unit that the user marked and named.
struct MarkedUnit {
    double onsetS = 0;
    double offsetS = 0;
    int name = 0;

    /// Returns the frames that it covers, which are at least one.
    FrameSpan frames(double stepS) const;
};

/// The units of one voice and recording in order of onset, with a row of `descriptors` for each.
struct DescribedUnits {
    std::vector<Unit> units;
    Matrix descriptors;
    std::vector<Unit> setAside; ///< The sounds that were judged to be noise.

    void append(const DescribedUnits& later);
    void serialise(auto& a) { a(units, descriptors, setAside); }
};

/// Returns the units that start in the stretch's own frames. The recording's `examples` keep their marked times, and
/// replace whatever the detector finds there.
DescribedUnits findUnits(const HeardStretch& stretch, const UnitSettings& settings, int voice = 0,
                         std::span<const MarkedUnit> examples = {}, const Task& task = {});

} // namespace refrain
