#include "core/audio/AudioFolder.h"

#include "core/text/Text.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace refrain {
namespace {

/// Returns a folder's items in order of name. QDir would leave out a name that is not UTF-8.
std::vector<std::filesystem::directory_entry> itemsIn(const QFileInfo& folder, std::error_code& error)
{
    std::vector<std::filesystem::directory_entry> items;
    for (std::filesystem::directory_iterator item(folder.filesystemAbsoluteFilePath(), error), end;
         !error && item != end; item.increment(error))
        items.push_back(*item);
    std::sort(items.begin(), items.end());
    return items;
}

/// Returns what a file is and how to convert it, if its extension is that of a format that Refrain cannot read.
QString adviceOnFormat(const QString& extension)
{
    if (extension == "wac" || extension == "w4v")
        return Tr::tr(
                   "is in Wildlife Acoustics' own .%1 format. Convert it to WAV with Kaleidoscope Lite, which is free.")
            .arg(extension);
    if (extension == "sud")
        return Tr::tr("is in SoundTrap's own .sud format. Convert it to WAV with SoundTrap Host.");
    if (extension == "dtg" || extension == "dsg")
        return Tr::tr("is in a recorder's own .%1 format. Convert it to WAV with the maker's software.").arg(extension);
    if (extension == "zc" || (extension.size() == 3 && extension.endsWith('#')))
        return Tr::tr(
            "holds zero crossings, and no sound. Use the detector's full-spectrum WAV files, if it made any.");
    if (extension == "raw" || extension == "pcm")
        return Tr::tr(
            "has no header to give its sample rate. Import it as raw data in Audacity, and export it as WAV.");
    return {};
}

/// Whether a file is sound by its extension or, where that says nothing, by its first bytes.
bool mayBeSound(const QFileInfo& entry)
{
    static const QStringList others{"csv", "txt", "tsv", "json", "xml", "log", "textgrid", "png", "jpg", "pdf"};
    const QString extension = entry.suffix().toLower();
    if (recordingExtensions().contains(extension) || !adviceOnFormat(extension).isEmpty())
        return true;
    QFile file(entry.filePath());
    if (others.contains(extension) || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(12);
    return QByteArrayList{"WAVE", "AIFF", "AIFC", "M4A "}.contains(head.mid(8)) ||
           QByteArrayList{"fLaC", "OggS", "wvpk", "caff", ".snd"}.contains(head.left(4)) || head.startsWith("ID3");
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
    std::error_code error;
    const std::vector<std::filesystem::directory_entry> items = itemsIn(entry, error);
    if (error)
        found << path;
    for (const std::filesystem::directory_entry& item : items) {
        const QFileInfo child(item.path());
        std::error_code ignored;
        // A broken link, or a name that Qt cannot spell, is listed too, so that the user hears of it.
        if (!child.fileName().startsWith('.') && !child.isHidden() && !item.is_other(ignored) &&
            (item.is_directory(ignored) || mayBeSound(child)))
            collectRecordings(child, seen, found);
    }
}

} // namespace

const QStringList& recordingExtensions()
{
    static const QStringList extensions{"wav", "wave", "flac", "ogg", "oga", "mp3", "rf64", "w64",
                                        "aif", "aiff", "aifc", "caf", "au",  "bwf", "mp2",  "opus",
                                        "m4a", "m4b",  "aac",  "wv",  "wma", "ape", "tta",  "amr",
                                        "3gp", "mka",  "webm", "mp4", "mov", "mkv", "avi"};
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

void refuseKnownUnreadable(const QString& path)
{
    const QFileInfo entry(path);
    std::error_code error;
    if (entry.isDir())
        itemsIn(entry, error);
    if (error)
        failOn(path, Tr::tr("is a folder that cannot be read (%1), so any recordings in it are left out")
                         .arg(QString::fromStdString(error.message())));
    if (const QString advice = adviceOnFormat(entry.suffix().toLower()); !advice.isEmpty() && entry.isFile())
        failOn(path, advice);
}

} // namespace refrain
