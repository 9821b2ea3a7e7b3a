#pragma once
// Reading and writing label files. docs/formats.md lists the formats and the limits.

#include "core/labels/Label.h"

namespace refrain {

struct LabelReadOptions {
    /// One of LabelTable::nameColumnChoices, or a tier's name or number. Empty lets the reader choose.
    QString nameColumn;
};

/// The format is told by the content. Lines that cannot be read are listed in `skipped`; a file that
/// yields nothing else is an Error that names the file and the cause.
LabelTable readLabelFile(const QString& path, const LabelReadOptions& options = {});
/// A message for each of the first few skipped lines, and one that counts the rest.
QStringList describeSkipped(const QString& path, const LabelTable& table);

enum class LabelFormat { Csv, Raven, Audacity, TextGrid };

/// UTF-8. Audacity and TextGrid have one timeline, so several recordings are an Error unless they form a sequence.
QByteArray writeLabels(const LabelTable& table, LabelFormat format);

} // namespace refrain
