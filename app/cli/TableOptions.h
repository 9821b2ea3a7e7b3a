#pragma once
// The options that say how label tables are read.

#include "app/cli/Command.h"
#include "core/labels/LabelFile.h"

namespace refrain::cli {

/// Returns these options with --map, --unit, --encoding and the rest. A command that reads two tables gives a suffix
/// for each, as in --map-a.
std::vector<Option> withTableOptions(std::vector<Option> options, const QStringList& suffixes = {QString()});
/// Returns what those options ask for. One that makes no sense is a UsageError.
LabelReadOptions tableOptions(const Arguments& arguments, const QString& suffix = {});

} // namespace refrain::cli
