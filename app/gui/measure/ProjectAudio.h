#pragma once

#include "app/gui/shell/Workspace.h"
#include "core/pipeline/units/UnitAudio.h"

namespace refrain {

/// Makes `audio` that of the open project. Returns false if it already was, so that its open files and settings stay.
inline bool refreshAudio(std::shared_ptr<const UnitAudio>& audio, const Workspace& workspace)
{
    auto fresh = std::make_shared<const UnitAudio>(workspace.state(), workspace.analysis().get());
    if (audio && audio->isSameAs(*fresh))
        return false;
    audio = std::move(fresh);
    return true;
}

} // namespace refrain
