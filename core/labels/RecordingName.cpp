#include "core/labels/RecordingName.h"

#include <QRegularExpression>

namespace refrain {

QString baseName(const QString& path)
{
    return path.sliced(std::max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

QString recordingKey(const QString& nameOrPath)
{
    // A name may come without its extension, and the ".138" of "song.138" is not one.
    static const QRegularExpression extension(R"(\.[a-z][a-z0-9]{1,3}$)");
    return baseName(nameOrPath).normalized(QString::NormalizationForm_C).toCaseFolded().remove(extension);
}

QStringList recordingsIn(const LabelTable& table)
{
    QStringList files;
    for (const LabelRow& row : table.rows)
        if (!row.file.isEmpty() && (files.isEmpty() || files.back() != row.file))
            files << row.file;
    files.removeDuplicates();
    return files;
}

} // namespace refrain
