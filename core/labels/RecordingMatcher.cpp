#include "core/labels/RecordingMatcher.h"

#include "core/labels/RecordingName.h"

#include <QDir>
#include <QRegularExpression>

namespace refrain {
namespace {

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Returns the folders of a path, from the innermost outwards.
QStringList foldersOutwards(const QString& path)
{
    constexpr qsizetype deepest = 32;
    QStringList folders = foldedName(path).replace('\\', '/').split('/');
    folders.removeLast();
    folders.removeIf([](const QString& folder) { return folder.isEmpty() || folder == "." || folder == ".."; });
    std::ranges::reverse(folders);
    return folders.mid(0, deepest);
}

/// Returns a key with that many of its folders.
QString pathEnding(const QString& key, const QStringList& folders, qsizetype count)
{
    return key + '/' + folders.mid(0, count).join('/');
}

void addFolderEndings(QSet<QString>& endings, const QStringList& folders)
{
    for (qsizetype count = folders.size(); count > 0; --count) {
        const QString ending = pathEnding({}, folders, count);
        if (endings.contains(ending))
            return;
        endings << ending;
    }
}

} // namespace

/// What the names of one table show.
struct RecordingMatcher::TableFolders {
    QString ownFolder;
    QSet<QString> folderEndings;
    /// For a key with some of its folders, the different folders that lie next outside them.
    QHash<QString, QSet<QString>> outerFolders;
};

RecordingMatcher::RecordingMatcher(QStringList paths) : paths_(std::move(paths))
{
    // BirdCLEF 2021 calls 7019_COR_20190904.ogg by its number and site alone.
    static const QRegularExpression birdClefDate(R"(^\d+_[a-z]{3}\K_\d{8}$)");
    for (int index = 0; index < paths_.size(); ++index) {
        const QStringList& folders = folders_.emplace_back(foldersOutwards(paths_[index]));
        addFolderEndings(folderEndings_, folders);
        QStringList keys{recordingKey(paths_[index]), recordingKey(paths_[index]).remove(birdClefDate)};
        keys.removeDuplicates();
        for (const QString& key : std::as_const(keys))
            for (qsizetype count = 0; count <= folders.size(); ++count)
                byEnding_[pathEnding(key, folders, count)] << index;
    }
}

int RecordingMatcher::matchOne(const QString& name, const TableFolders& table) const
{
    // The ".dawn" of "song.dawn" may be part of a stem.
    const QString whole = foldedName(baseName(name));
    const QString key = byEnding_.contains(whole + '/') ? whole : recordingKey(name);
    const QStringList folders = foldersOutwards(name);
    qsizetype shared = 0;
    while (shared < folders.size() && byEnding_.contains(pathEnding(key, folders, shared + 1)))
        ++shared;
    QList<int> found = byEnding_.value(pathEnding(key, folders, shared));
    if (shared < folders.size()) {
        // Folders that differ are mostly those of another computer. They are another site's if either side knows both.
        if (folderEndings_.contains(pathEnding({}, folders, shared + 1)))
            return Absent;
        found.removeIf([&](int index) {
            return folders_[index].size() > shared &&
                   table.folderEndings.contains(pathEnding({}, folders_[index], shared + 1));
        });
        if (!found.isEmpty() && table.outerFolders.value(pathEnding(recordingKey(name), folders, shared)).size() > 1)
            return Ambiguous;
    }
    const auto prefer = [&](const auto& isPreferred) {
        if (found.size() > 1 && std::ranges::any_of(found, isPreferred))
            found.removeIf([&](int index) { return !isPreferred(index); });
    };
    if (found.size() > 1 && !table.ownFolder.isEmpty()) {
        const QStringList below = foldersOutwards(table.ownFolder + '/' + name),
                          own = foldersOutwards(table.ownFolder + '/');
        prefer([&](int index) { return folders_[index] == below; });
        prefer([&](int index) { return folders_[index] == own; });
    }
    if (std::ranges::all_of(found, [&](int index) { return folders_[index] == folders_[found.front()]; })) {
        prefer([&](int index) { return baseName(paths_[index]) == baseName(name); });
        prefer([&](int index) { return foldedName(baseName(paths_[index])) == whole; });
    }
    return found.size() == 1 ? found.front() : found.isEmpty() ? Absent : Ambiguous;
}

std::vector<int> RecordingMatcher::match(const QStringList& names, const QString& tablePath) const
{
    TableFolders table{tablePath.isEmpty() ? QString() : QFileInfo(tablePath).absolutePath()};
    for (const QString& name : names) {
        const QStringList folders = foldersOutwards(name);
        const QString key = recordingKey(name);
        addFolderEndings(table.folderEndings, folders);
        for (qsizetype count = 0; count < folders.size(); ++count)
            table.outerFolders[pathEnding(key, folders, count)] << folders[count];
    }
    std::vector<int> indices;
    indices.reserve(names.size());
    for (const QString& name : names)
        indices.push_back(matchOne(name, table));
    return indices;
}

int RecordingMatcher::namedLike(const QString& labelPath) const
{
    const QFileInfo file(labelPath);
    const QString name = file.fileName();
    for (qsizetype end = name.size() - 1; end > 0; --end) {
        const QString stem = name.first(end);
        if (name[end].isLetterOrNumber() || !byEnding_.contains(foldedName(stem) + '/'))
            continue;
        // The label file's folders are a hint, as in labels/siteA, but it need not lie with its recording.
        const int byFolder = match({file.absolutePath() + '/' + stem}).front();
        return byFolder >= 0 ? byFolder : match({stem}).front();
    }
    return Absent;
}

QString recordingIdentity(const QString& path)
{
    const QStringList folders = foldersOutwards(path);
    return pathEnding(recordingKey(path), folders, folders.size());
}

} // namespace refrain
