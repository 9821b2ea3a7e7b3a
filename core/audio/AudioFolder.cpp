#include "core/audio/AudioFolder.h"

#include "core/text/Text.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace refrain {
namespace {

/// Returns a folder's items in order of name. QDir would leave out a name that is not UTF-8.
std::vector<std::filesystem::directory_entry> itemsIn(const QFileInfo& folder)
{
    std::vector<std::filesystem::directory_entry> items;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder.filesystemAbsoluteFilePath(), error), end;
         !error && item != end; item.increment(error))
        items.push_back(*item);
    std::sort(items.begin(), items.end());
    return items;
}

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
    for (const std::filesystem::directory_entry& item : itemsIn(entry)) {
        const QFileInfo child(item.path());
        std::error_code ignored;
        // A broken link, or a name that Qt cannot spell, is listed too, so that the user hears of it.
        if (!child.fileName().startsWith('.') && !child.isHidden() && !item.is_other(ignored) &&
            (item.is_directory(ignored) || recordingExtensions().contains(child.suffix().toLower())))
            collectRecordings(child, seen, found);
    }
}

} // namespace

const QStringList& recordingExtensions()
{
    static const QStringList extensions{"wav", "wave", "flac", "ogg",  "oga", "mp3", "rf64",
                                        "w64", "aif",  "aiff", "aifc", "caf", "au"};
    return extensions;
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
