#pragma once
// Replaces the tables of a results folder together, so that no kill leaves tables of two runs side by side.

#include "core/text/OutputGuard.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>

namespace refrain {

/// The extension of the file that says where each recording's rows lie in an archive's tables.
constexpr auto indexExtension = ".index";
/// The maker of an archive's tables, for OutputGuard, whether `apply`, `merge` or the window writes them.
constexpr auto archiveMaker = "archive";

/// Returns the hidden folder, inside a results folder, that holds work in progress.
QDir progressFolder(const QString& folder);
/// Returns the indexes that archive runs have left in a results folder.
QFileInfoList archiveIndexes(const QString& folder);
/// Returns the message for a file of a run that could not be written.
QString writeFailure(const QFileDevice& file);

/// The right to replace the tables of a folder. New tables are written as StagedFiles and then published.
///
/// An archive run stages its index last. From then on its tables count as written, and if it is killed, the next
/// Staging on the folder publishes them. Anything else that was left staged is dropped.
class Staging {
public:
    /// Locks the folder. If another run has it, that is an Error. `maker` is as for OutputGuard.
    Staging(const QString& folder, const QString& maker);
    /// Puts back any tables that were withdrawn for a publish() that never came.
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    const QDir& folder() const { return folder_; }
    QString stagedPath(const QString& name) const { return staged_.filePath(name); }
    /// Whether a table that is staged would replace this file.
    bool replaces(const QString& path) const;
    /// Has a file in the folder renamed along with the withdrawal, even if it is unedited.
    void keep(const QString& path) { toKeep_ << path; }
    /// Takes the old tables out of the folder. One that was edited or came from elsewhere is renamed instead.
    void withdrawOldTables() { withdraw(guard_); }
    /// Moves the staged tables into the folder, in place of the old ones. Returns a note on each table that was kept.
    QStringList publish();

private:
    QFileInfoList stagedTables() const;
    void withdraw(OutputGuard& guard);
    void moveIn();

    QDir folder_;
    QDir staged_;
    QLockFile lock_;
    OutputGuard guard_;
    bool withdrawn_ = false;
    QStringList toKeep_;
    QStringList notes_;
};

/// A file that waits in a Staging, and is there only once it is finished.
class StagedFile {
public:
    StagedFile(const Staging& staging, const QString& name, const QByteArray& start = {});

    /// Returns the offset at which the bytes begin.
    qint64 append(const QByteArray& bytes);
    void finish();

private:
    QSaveFile file_;
};

} // namespace refrain
