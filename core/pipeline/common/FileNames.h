#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace refrain {

/// Turns text into part of a file name that every system accepts, and that cannot lead out of its folder.
QString safeFileName(const QString& text);

/// Gives out names that differ even where the file system ignores letter case.
class DistinctNames {
public:
    QString take(const QString& wanted);

private:
    QSet<QString> taken_;
    QHash<QString, int> uses_;
};

} // namespace refrain
