#pragma once
// Voices whose bands overlap hear some of the same sounds. Each such sound goes to the voice that it fits best.

#include "core/units/UnitModel.h"

namespace refrain {

/// Returns, for each of a recording's units, whether another voice has the same sound with a better fit. The units are
/// in order of onset, and `views` has an entry for each voice.
std::vector<bool> heardBetterElsewhere(std::span<const Unit> units, std::span<const ForegroundSettings> views);

/// Does the same to units that arrive piece by piece. It holds only those that a later one may still overlap.
class VoiceMerger {
public:
    void add(const std::vector<TypedUnit>& units);
    /// Returns the next units in order of onset, without the outdone ones. Every voice must have added all its units
    /// that start before `knownS`.
    std::vector<TypedUnit> take(double knownS, std::span<const ForegroundSettings> views);

    void serialise(auto& a) { a(held_, taken_); }

private:
    std::vector<TypedUnit> held_;
    Index taken_ = 0; ///< How many of the held units were dealt with, and stay only as rivals of the others.
};

} // namespace refrain
