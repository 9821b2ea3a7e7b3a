#pragma once
// The migration from project format 1. Nothing else knows that format.

#include "core/project/Database.h"
#include "core/project/ProjectState.h"

namespace refrain::format1 {

/// Reads the table of label sets.
std::vector<LabelSet> readSets(Database& database);

/// Turns what was read from a format 1 file into the same project in today's form. `lastIds` gains the new ids.
void upgrade(ProjectState& project, QMap<QString, Id>& lastIds);

} // namespace refrain::format1
