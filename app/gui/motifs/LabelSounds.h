#pragma once

#include "core/pipeline/motifs/ExampleSearch.h"

namespace refrain {

class Workspace;

/// Adds the sounds to the person's labels as one step, and tells them what became of each.
void labelSounds(Workspace& workspace, const std::vector<SearchMatch>& sounds, const QString& name);

} // namespace refrain
