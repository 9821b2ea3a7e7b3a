#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace refrain {

/// A stretch of one recording, with its band where one is known.
struct Label {
    double onsetS = 0;
    double offsetS = 0;
    QString name;
    std::optional<double> lowHz;
    std::optional<double> highHz;
    /// The source table's other cells, in the order of LabelTable::extraColumns, kept to be written back.
    QStringList extras;

    bool operator==(const Label&) const = default;
};

/// One label as a file lists it.
struct LabelRow {
    QString file; ///< The recording as the table names it, or empty where it does not.
    Label label;

    bool operator==(const LabelRow&) const = default;
};

struct LabelTable {
    std::vector<LabelRow> rows;
    QStringList extraColumns;
};

} // namespace refrain
