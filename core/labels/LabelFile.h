#pragma once
// Reading and writing label files. docs/formats.md lists the formats and the limits.

#include "core/labels/Label.h"

namespace refrain {

struct LabelReadOptions {
    /// One of LabelTable::nameColumnChoices, or a tier's name or number. Empty lets the reader choose.
    QString nameColumn;
};

/// Reads a label file, recognising its format by its content. Lines that cannot be read are listed in `skipped`.
/// A file with no other lines is an Error that names the file and the cause.
LabelTable readLabelFile(const QString& path, const LabelReadOptions& options = {});
/// Returns a message for each of the first few skipped lines, and one that counts the rest.
QStringList describeSkipped(const QString& path, const LabelTable& table);

enum class LabelFormat { Csv, Raven, Audacity, TextGrid };

/// Returns the labels as a UTF-8 file. Audacity's and Praat's formats have one timeline, so for them it is an Error to
/// give several recordings that do not form a Raven sequence.
QByteArray writeLabels(const LabelTable& table, LabelFormat format);

/// Returns the index of the extra column that holds a model's confidence, or -1.
int confidenceColumn(const QStringList& extraColumns);

} // namespace refrain
