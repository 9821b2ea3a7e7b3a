#pragma once
// Songs, themes and phrases are kept as label sets, so that a person edits them in place like any other labels.
// They hold no units: what lists or compares units leaves them out.

#include "core/project/ProjectState.h"

#include <array>

namespace refrain {

/// LabelSet::source of the songs, the themes and the phrases.
constexpr std::array structureSources{"structure:songs", "structure:themes", "structure:phrases"};

inline bool holdsStructure(const LabelSet& set)
{
    return set.source.startsWith(QLatin1String("structure:"));
}

} // namespace refrain
