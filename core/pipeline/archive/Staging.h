#pragma once
// Replaces a folder's tables all at once or not at all, and never destroys one that someone has edited.

#include <QSaveFile>

namespace refrain {

/// Of the file that says where each recording's rows lie in the tables.
constexpr auto indexEnding = ".index";

/// A file that appears only when complete.
class StagedFile {
public:
    /// It waits below `progress`, the hidden folder of the results.
    StagedFile(const QString& progress, const QString& name, const QByteArray& start = {});

    /// Returns where the bytes begin.
    qint64 append(const QByteArray& bytes);
    void finish();

private:
    QSaveFile file_;
};

/// Call it when the tables are finished. From its end on, they count as written.
void commitStagedTables(const QString& progress, StagedFile& index);
/// Moves committed tables into the folder and drops any others, whichever run staged them. A table that is not as the
/// last run left it is renamed instead of replaced. Returns a note on each such table.
QStringList moveStagedTables(const QString& progress, const QString& folder);

} // namespace refrain
