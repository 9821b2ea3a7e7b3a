#pragma once
// Runs a model over any number of recordings, on one machine or in shards on many. The tables depend only on the
// model and the recordings: not on threads, shards, interruptions or what the folder held before.

#include "core/pipeline/common/Context.h"
#include "core/pipeline/results/Labeller.h"

namespace refrain {

struct ArchiveReport {
    Index labelled = 0;  ///< By this run.
    Index reused = 0;    ///< From earlier runs.
    QStringList skipped; ///< One message per recording that was left out.
    QStringList warnings;
    QStringList notes;

    /// Returns the first few of `skipped` and of `warnings`, and where to find the others.
    QStringList problems() const;
};

/// Returns the recordings in these files and folders, in the order of the tables. Finding none is an Error.
QStringList listArchive(const QStringList& filesOrFolders);

/// Labels those recordings that the folder has no valid results for, and writes the tables of all of them. Work
/// survives any interruption. If no recording is usable, that is an Error and earlier tables stay as they were.
ArchiveReport runArchive(const Labeller& labeller, const QStringList& paths, const QString& folder,
                         const Context& context);

/// Does the labelling of runArchive and leaves the tables alone. Any number may run on one folder at once.
/// It is an Error if no recording is usable and some cannot be opened, as on a node that lacks their disk.
ArchiveReport runShard(const Labeller& labeller, const QStringList& paths, const QString& folder,
                       const Context& context);

/// Writes the tables from what shards have done. If they have not dealt with every recording, `onMissing` gets the
/// indexes of the others among `paths`, and must throw.
ArchiveReport mergeShards(const Labeller& labeller, const QStringList& paths, const QString& folder,
                          const std::function<void(const std::vector<Index>&)>& onMissing, const Context& context);

} // namespace refrain
