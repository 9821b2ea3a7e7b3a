#pragma once
// Units and their types.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Examples with this name mark sounds that are not song. Units like them are left out.
constexpr auto noiseName = "noise";
bool isNoise(const QString& name);

/// Returns a type's name: A, B, ... Z, AA and so on. Type 0 is the commonest.
QString typeName(int type);

/// Runs the detector over one recording.
DescribedUnits detectUnits(const Samples& samples, const UnitSettings& settings, std::span<const MarkedUnit> examples,
                           const Task& task);
/// Fits the analysis's unit model, and types the units. `found` has one entry for each of its recordings.
void learnUnits(Analysis& analysis, const UnitSettings& settings, std::span<const DescribedUnits> found,
                const Task& task);

/// Returns the number of types, from 1 to the leaves of the model's tree, or 0 without detected units.
int typeCount(const Analysis& analysis);
/// Turns units into labels, named after the examples if there were any, and else by type. A named unit's confidence
/// covers its name too, so the lowest are the ones to review first.
Labels unitLabels(const Analysis& analysis, std::span<const TypedUnit> units);
/// Returns the model's output for each recording.
std::map<Id, Labels> foundUnits(const Analysis& analysis);
/// Returns the analysis together with its output.
AnalysisRun runOf(Analysis analysis);

/// Sorts the same units into `count` types, or with 0 into the automatic number. It reads no audio. Names that came
/// from examples give way to the types.
AnalysisRun withTypeCount(Analysis analysis, int count);

} // namespace refrain
