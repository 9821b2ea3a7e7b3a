#pragma once

#include "app/gui/shell/Workspace.h"
#include "core/text/Text.h"

namespace refrain {

/// Changes the analysis settings in an edit that can be undone. A refused value is reported, and false returned.
inline bool changeParameters(Workspace& workspace, const std::function<void(Parameters&)>& change)
{
    return workspace.edit(Tr::tr("changing a setting"), [&](Project& project) {
        Parameters parameters = project.state().parameters();
        change(parameters);
        project.setParameters(parameters);
    });
}

} // namespace refrain
