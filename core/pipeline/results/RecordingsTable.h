#pragma once
// recordings.csv and skipped.csv, which say what was listened to, and so tell silence from a gap in the record.

#include "core/pipeline/results/Labeller.h"

namespace refrain {

ResultTable recordingsTable();
QByteArray recordingsRow(const Recording& recording, int channel, const QString& warning = {});
ResultTable skippedTable();
QByteArray skippedRow(const QString& path, const QString& failure);

/// Whether the folder has a file of this table's name with other columns, which must then be someone's own.
bool holdsForeignTable(const QString& folder, const ResultTable& table);

} // namespace refrain
