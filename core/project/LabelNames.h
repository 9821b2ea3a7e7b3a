#pragma once

#include "core/project/Project.h"

namespace refrain {

constexpr int nameKeyCount = 9;

/// Returns the names that people have used, the commonest first.
QStringList commonNames(const ProjectState& project);

/// Returns the name on each of the keys 1 to 9, or an empty string. A key without a name of its own offers the
/// commonest one that no other key has.
QStringList nameKeys(const ProjectState& project);
/// Fixes a name to a key, counted from 0, and takes it off any other. An empty name frees the key.
void setNameKey(Project& project, int key, const QString& name);

} // namespace refrain
