#pragma once

#include "core/labels/ColumnMapping.h"
#include "core/labels/Label.h"

namespace refrain {

/// One label as a file lists it.
struct LabelRow {
    QString file; ///< The recording as the table names it, with any folders. It is empty where the table does not.
    Label label;
    double fileStartS = 0; ///< Where the recording starts in a Raven sequence of files. The label counts from there.

    bool operator==(const LabelRow&) const = default;
};

struct SkippedLine {
    int line = 0; ///< From 1.
    QString reason;
};

/// The labels of a file.
struct LabelTable {
    std::vector<LabelRow> rows;
    QStringList extraColumns;
    /// The column or tier that the names came from, or empty. A Raven table is written with this heading.
    QString nameColumn;
    double durationS = 0; ///< The length of the one recording, where it is known. A TextGrid is written to span it.

    // What a reader reports.
    QString path;
    QString formatName;
    ColumnMapping mapping; ///< It has no headings unless the file is a table.
    QStringList nameColumnChoices;
    bool choicesAreTiers = false;
    QStringList worksheets; ///< The sheets of a workbook that are not empty.
    QString worksheet;      ///< The one that was read.
    std::vector<SkippedLine> skipped;
    QStringList notes;            ///< What else was left out or assumed, each as a sentence without the file's name.
    bool wholeRecordings = false; ///< The file gives no times, so they are 0: each label is for its whole recording.
};

} // namespace refrain
