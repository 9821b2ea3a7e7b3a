#pragma once
// Songs, themes and phrases are kept as label sets, so that a person edits them in place like any other labels.
// They hold no units: what lists or compares units leaves them out.

#include "core/project/ProjectState.h"

namespace refrain {

inline constexpr const char* themesSource = "structure:themes";

inline bool holdsStructure(const LabelSet& set)
{
    return set.source.startsWith(QLatin1String("structure:"));
}

} // namespace refrain
