#pragma once

#include "core/learn/KernelRidge.h"
#include "core/units/TypeTree.h"
#include "core/units/UnitFinder.h"
#include "core/units/UnitSpace.h"

namespace refrain {

/// A unit with the leaf and name that a UnitModel gives it.
struct TypedUnit {
    Unit unit;
    int leaf = 0;      ///< Its leaf in the model's TypeTree.
    Prediction naming; ///< Its predicted name, if the model has a classifier.

    void serialise(auto& a)
    {
        a("onset_s", unit.onsetS, "offset_s", unit.offsetS, "low_hz", unit.lowHz, "high_hz", unit.highHz, "confidence",
          unit.confidence, "example", unit.exampleName, "leaf", leaf, "name", naming.name, "certainty",
          naming.certainty);
    }
};

/// Everything needed to find, type and name the units of new recordings.
struct UnitModel {
    UnitSettings settings;
    UnitSpace space;
    /// The tree has no leaves if the training recordings held no unit. All units found later are then of one type.
    TypeTree tree;
    /// The classifier learns from the units that were examples, and is empty if there were none.
    KernelRidge classifier;

    static UnitModel fit(std::span<const DescribedUnits> recordings, const UnitSettings& settings, std::uint64_t seed,
                         const Task& task = {});

    /// Returns one recording's units as points of `space`, after blendRepeats().
    Matrix pointsOf(const DescribedUnits& recording) const;
    std::vector<TypedUnit> classify(const DescribedUnits& recording) const;
    int automaticTypeCount() const { return tree.typeCount(settings.typeSeparation); }

    void serialise(auto& a) { a("settings", settings, "space", space, "tree", tree, "classifier", classifier); }
};

/// Classifies one recording stretch by stretch, with the same result as UnitModel::classify. It holds only the few
/// units that are waiting for later neighbours, and their earlier neighbours.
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
