#pragma once
// Units and their types, and the use cases that change them after an analysis. Each works on an Analysis as
// loadAnalysis gives it, and returns a run for storeAnalysis.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Examples of this name mark sounds that are not song, and units like them are left out.
constexpr auto noiseName = "noise";

bool isNoise(const QString& name);

AnalysisRun runOf(Analysis analysis);

/// A, B, ... Z, AA, ..., the commonest type first.
QString typeName(int type);

/// Types the units of the analysis's recordings, one entry of `found` for each.
void learnUnits(Analysis& analysis, const UnitSettings& settings, std::span<const DescribedUnits> found,
                const Task& task);
/// Runs the detector over one recording.
DescribedUnits detectUnits(const Samples& samples, const UnitSettings& settings, std::span<const MarkedUnit> examples,
                           const Task& task);

/// The number of types now, from 1 to `analysis.unitModel.tree.leafCount()`, or 0 without detected units.
int typeCount(const Analysis& analysis);
/// Named after the examples if there were any, or else by type. A named unit's confidence covers its name too,
/// so the lowest are the ones to review first.
Labels unitLabels(const Analysis& analysis, std::span<const TypedUnit> units);
/// By recording.
std::map<Id, Labels> foundUnits(const Analysis& analysis);

/// Coarser or finer, at once: the same units in `count` types, or with 0 in the automatic number. Names from
/// examples give way to the types.
AnalysisRun withTypeCount(Analysis analysis, int count);

} // namespace refrain
