#pragma once

#include "core/labels/Box.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace refrain {

/// A box with a name.
struct Label : Box {
    QString name;
    /// The source table's other cells, in the order of LabelTable::extraColumns, kept to be written back.
    QStringList extras;

    Label() = default;
    Label(const Box& box, QString text) : Box(box), name(std::move(text)) {}
    Label(double fromS, double toS, QString text = {}, std::optional<double> bottomHz = {},
          std::optional<double> topHz = {}, QStringList cells = {})
        : Box{fromS, toS, bottomHz, topHz}, name(std::move(text)), extras(std::move(cells))
    {
    }

    bool operator==(const Label&) const = default;
};

/// One label as a file lists it.
struct LabelRow {
    QString file; ///< The recording as the table names it, or empty where it does not.
    Label label;
    double fileStartS = 0; ///< Where the recording starts in a Raven sequence of files. The label counts from there.

    bool operator==(const LabelRow&) const = default;
};

struct SkippedLine {
    int line = 0; ///< From 1.
    QString reason;
};

struct LabelTable {
    std::vector<LabelRow> rows;
    QStringList extraColumns;
    /// The column or tier that the names came from, or empty. A Raven table is written with this heading.
    QString nameColumn;

    // What a reader reports, for a preview.
    QString formatName;
    QStringList nameColumnChoices;
    bool choicesAreTiers = false;
    std::vector<SkippedLine> skipped;
    bool wholeRecordings = false; ///< The file gives no times, so they are 0: each label is for its whole recording.
};

} // namespace refrain
