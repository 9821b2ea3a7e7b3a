#pragma once

#include "core/project/ProjectState.h"

#include <QHash>

#include <functional>

namespace refrain {

struct NameUse {
    Index count = 0;
    Id firstLabel = std::numeric_limits<Id>::max();
};
using NameTally = QHash<QString, NameUse>;

/// Counts the names in the sets that `counts` accepts, except the empty one. Each list of labels is read only once, so
/// after an edit this costs no more than the lists that changed. Any thread may call it.
NameTally tallyNames(const ProjectState& project, const std::function<bool(const LabelSet&)>& counts);

} // namespace refrain
