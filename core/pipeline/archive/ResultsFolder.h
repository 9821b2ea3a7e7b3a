#pragma once
// A folder of results. Work in progress lies in journals in a hidden folder inside it. Publishing puts the rows in
// order into the tables and swaps the journals for an index of the tables, from which a later run takes them again.

#include "core/pipeline/archive/Journal.h"
#include "core/pipeline/results/Labeller.h"

#include <QLockFile>

namespace refrain {

/// What is known of one recording, as the audio file and the model are now.
struct RecordingWork {
    QString path;
    quint64 stamp = 0;
    qint64 fileBytes = 0;
    std::vector<JournalEntry> steps; ///< From the first on, without gaps.
    QString failure;                 ///< Why the last attempt failed.

    bool isFinished() const { return !steps.empty() && steps.back().state == JournalEntry::Finished; }
};

class ResultsFolder {
public:
    /// Makes the folder. One that holds another kind of results, or someone's own file in the way, is an Error.
    ResultsFolder(const QString& folder, const Labeller& labeller);

    /// A name for a Journal that no other run has.
    QString newJournalStem() const;

    /// Takes the right to publish, for as long as this object lives. If another run has it, that is an Error.
    /// It completes tables that a run was killed in the midst of moving.
    void lock();
    /// The intact work on these recordings, by any run so far.
    std::vector<RecordingWork> recall(const QStringList& paths, const Task& task) const;
    /// Makes the tables those of `work`, all or none of them. Returns notes on earlier results that they no longer
    /// hold.
    QStringList publish(std::span<const RecordingWork> work, const Task& task) const;

private:
    void visitEntries(const std::function<void(JournalEntry)>& visit) const;
    Index setAsideOthers(std::span<const RecordingWork> work, const Task& task) const;
    void stageTables(std::span<const RecordingWork> work, const Task& task) const;

    QString folder_;
    QString progress_;
    QString modelName_; ///< Begins the name of every file that belongs to this model.
    std::vector<ResultTable> tables_;
    QLockFile lock_;
    QStringList keptNotes_; ///< On edited tables that lock() had to rename.
};

} // namespace refrain
