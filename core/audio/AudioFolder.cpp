#include "core/audio/AudioFolder.h"

#include "core/text/Text.h"

#include <QDir>
#include <QSet>

namespace refrain {
namespace {

/// `seen` holds resolved paths, so a link neither doubles a recording nor leads round in a circle.
void collectRecordings(const QFileInfo& entry, QSet<QString>& seen, QStringList& found)
{
    const QString path = QDir::cleanPath(entry.absoluteFilePath());
    const QString identity = entry.exists() ? entry.canonicalFilePath() : path;
    if (seen.contains(identity))
        return;
    seen.insert(identity);
    if (!entry.isDir()) {
        found << path;
        return;
    }
    for (const QFileInfo& child : QDir(path).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name))
        if (!child.fileName().startsWith('.') &&
            (child.isDir() || recordingEndings().contains(child.suffix().toLower())))
            collectRecordings(child, seen, found);
}

} // namespace

const QStringList& recordingEndings()
{
    static const QStringList endings{"wav", "wave", "flac", "ogg",  "oga", "mp3", "rf64",
                                     "w64", "aif",  "aiff", "aifc", "caf", "au"};
    return endings;
}

QStringList findRecordings(const QStringList& filesOrFolders)
{
    QSet<QString> seen;
    QStringList found;
    for (const QString& path : filesOrFolders)
        collectRecordings(QFileInfo(path), seen, found);
    std::sort(found.begin(), found.end(), naturallyBefore);
    return found;
}

} // namespace refrain
