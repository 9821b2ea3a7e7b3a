#pragma once

#include "core/labels/LabelFile.h"
#include "core/text/Text.h"

#include <QTemporaryDir>

namespace refrain::test {

inline LabelTable readLabelBytesWith(const QByteArray& bytes, const LabelReadOptions& options)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("labels.txt"), bytes);
    return readLabelFile(folder.filePath("labels.txt"), options);
}

inline LabelTable readLabelBytes(const QByteArray& bytes, const QString& nameColumn = {})
{
    return readLabelBytesWith(bytes, {nameColumn});
}

/// The rows as our CSV, without its header and with | for line breaks.
inline QString rowsOf(const LabelTable& table)
{
    return QString(writeLabels(table, LabelFormat::Csv)).section('\n', 1).trimmed().replace('\n', '|');
}

} // namespace refrain::test
