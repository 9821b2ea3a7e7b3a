#pragma once

#include "app/gui/shell/Workspace.h"
#include "core/pipeline/model/AnalysisStore.h"

namespace refrain {

/// Makes a run the project's model and found units, in the background. `then` follows if they are still there.
inline void storeRun(Workspace& workspace, const QString& undoText, AnalysisRun run, const std::function<void()>& then)
{
    workspace.editInBackground(
        undoText,
        [kept = std::make_shared<const AnalysisRun>(std::move(run))](Project& project) {
            storeAnalysis(project, *kept);
        },
        [&workspace, then] {
            if (foundUnitsSet(workspace.state()))
                then();
        });
}

} // namespace refrain
