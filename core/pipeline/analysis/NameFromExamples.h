#pragma once

#include "core/pipeline/units/UnitStage.h"

namespace refrain {

/// Fits the detector to the examples (by recording), finds the units again, and names each after the examples
/// that it is most like. Labels without a name are ignored; none at all is an Error.
/// `examplesFrom` tells the user where they came from.
AnalysisRun nameFromExamples(Analysis analysis, const ProjectState& project, const std::map<Id, Labels>& examples,
                             const Context& context, const QString& examplesFrom = {});

} // namespace refrain
