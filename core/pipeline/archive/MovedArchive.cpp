#include "core/pipeline/archive/MovedArchive.h"

#include <QDir>

namespace refrain {
namespace {

/// Looks for the relative path `tail` in `folder` and in each folder above it.
QString findUpwards(const QString& folder, const QString& tail)
{
    QDir directory(folder);
    while (!directory.exists(tail))
        if (!directory.cdUp())
            return {};
    return directory.absoluteFilePath(tail);
}

} // namespace

QString archiveRoot(const ArchiveResults& results)
{
    QString root = results.files.empty() ? QString() : results.files.front().path;
    for (const ArchiveResults::File& file : results.files)
        while (!root.isEmpty() && !file.path.startsWith(root + '/'))
            root = root.section('/', 0, -2);
    return root;
}

QString locateRecording(const ArchiveResults& results, Index file, const QString& chosenFolder)
{
    const QString& path = results.files[file].path;
    if (QFileInfo::exists(path))
        return path;
    // Never by its name alone: recorders at two sites give their files the same names.
    const QString root = archiveRoot(results),
                  belowRoot = path.sliced(path.startsWith(root + '/') ? root.size() + 1 : 0);
    const QString withRoot = QDir::cleanPath("./" + root.section('/', -1) + '/' + belowRoot);
    if (chosenFolder.isEmpty())
        return findUpwards(QFileInfo(results.table).path(), withRoot);
    const QDir chosen(chosenFolder);
    return chosen.exists(belowRoot) ? chosen.absoluteFilePath(belowRoot) : findUpwards(chosenFolder, withRoot);
}

} // namespace refrain
