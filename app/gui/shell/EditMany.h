#pragma once

#include "app/gui/shell/Workspace.h"

namespace refrain {

/// Makes an edit of about `labels` labels, at once if that is quick and otherwise in the background. `then` follows
/// its success. Both may run later, so they must hold what they use.
inline void editMany(Workspace& workspace, Index labels, const QString& undoText,
                     const std::function<void(Project&)>& edits, const std::function<void()>& then = {})
{
    if (labels > Workspace::mostLabelsAtOnce)
        workspace.editInBackground(undoText, edits, then);
    else if (workspace.edit(undoText, edits) && then)
        then();
}

/// Returns the number of labels in the sets and recordings that `counts` accepts, or in all of them.
inline Index labelCount(const ProjectState& project, const std::function<bool(Id set, Id recording)>& counts = {})
{
    Index count = 0;
    for (const auto& [owner, labels] : project.labelLists)
        count += !counts || counts(owner.first, owner.second) ? std::ssize(*labels) : 0;
    return count;
}

} // namespace refrain
