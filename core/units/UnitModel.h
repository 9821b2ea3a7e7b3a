#pragma once

#include "core/learn/KernelRidge.h"
#include "core/units/TypeTree.h"
#include "core/units/UnitFinder.h"
#include "core/units/UnitSpace.h"

namespace refrain {

/// A unit and what the model makes of it.
struct TypedUnit {
    Unit unit;
    int leaf = 0;      ///< Of the model's TypeTree.
    Prediction naming; ///< Meaningful where the model has names.

    void serialise(auto& a)
    {
        a("onset_s", unit.onsetS, "offset_s", unit.offsetS, "low_hz", unit.lowHz, "high_hz", unit.highHz, "confidence",
          unit.confidence, "example", unit.exampleName, "leaf", leaf, "name", naming.name, "certainty",
          naming.certainty);
    }
};

/// All that is needed to find, type and name the units of new recordings.
struct UnitModel {
    UnitSettings settings;
    UnitSpace space;
    TypeTree tree; ///< Without leaves if the recordings held no unit. Whatever is found later is then one type.
    KernelRidge classifier; ///< Learned from the units that were examples.

    static UnitModel fit(std::span<const DescribedUnits> recordings, const UnitSettings& settings, std::uint64_t seed,
                         const Task& task = {});

    /// One recording's units as points that can be compared.
    Matrix pointsOf(const DescribedUnits& recording) const;
    std::vector<TypedUnit> classify(const DescribedUnits& recording) const;
    int automaticTypeCount() const { return tree.typeCount(settings.typeSeparation); }

    void serialise(auto& a) { a("settings", settings, "space", space, "tree", tree, "classifier", classifier); }
};

/// Classifies one recording stretch by stretch, as UnitModel::classify does at once. It holds only the few units
/// whose neighbours are still to come, and those they depend on.
class UnitStream {
public:
    /// Takes the next stretch's units, and returns those that are now settled: all that remain, if it is the `last`.
    std::vector<TypedUnit> push(const UnitModel& model, const DescribedUnits& found, bool last);

    void serialise(auto& a) { a(held_, returned_); }

private:
    DescribedUnits held_;
    Index returned_ = 0; ///< How many of the held units have been returned already.
};

} // namespace refrain
