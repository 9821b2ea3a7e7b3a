#pragma once

#include "core/project/ProjectState.h"

namespace refrain::test {

/// The lists that have any labels, by set and recording.
inline std::map<std::pair<Id, Id>, Labels> filledLists(const ProjectState& project)
{
    std::map<std::pair<Id, Id>, Labels> filled;
    for (const auto& [owner, labels] : project.labelLists)
        if (!labels->empty())
            filled[owner] = *labels;
    return filled;
}

inline bool sameProject(const ProjectState& a, const ProjectState& b)
{
    return a.recordings == b.recordings && a.labelSets == b.labelSets && a.settings == b.settings &&
           a.results == b.results && filledLists(a) == filledLists(b);
}

} // namespace refrain::test
