#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

#include <vector>

namespace refrain {

/// Finds the recordings that a table names.
///
/// A table holds paths from another computer, often with another extension, so the base name is enough. But recorders
/// on one schedule write the same names, so the innermost folders decide between namesakes, on either side.
class RecordingMatcher {
public:
    /// What stands in place of a recording's index where there is none.
    enum Miss { Absent = -1, Ambiguous = -2 };

    explicit RecordingMatcher(QStringList paths);

    const QStringList& paths() const { return paths_; }
    /// Returns the index of each name's recording, or a Miss. Give all the different names of a table at once, since
    /// they show which folders it knows. Among equals, the recording that lies with the table is chosen.
    std::vector<int> match(const QStringList& names, const QString& tablePath = {}) const;
    /// Returns the index of the recording that a label file is named after, as "song.notes.txt" is, or a Miss.
    int namedLike(const QString& labelPath) const;

private:
    struct TableFolders;
    int matchOne(const QString& name, const TableFolders& table) const;

    QStringList paths_;
    std::vector<QStringList> folders_; ///< Of each path, case-folded, from the innermost outwards.
    /// The recordings by key, by key and innermost folder, and so on outwards.
    QHash<QString, QList<int>> byEnding_;
    QSet<QString> folderEndings_;
};

/// Returns what all spellings of one path share, whatever their slashes, letter case and extension.
QString recordingIdentity(const QString& path);

} // namespace refrain
