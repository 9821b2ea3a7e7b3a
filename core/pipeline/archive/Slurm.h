#pragma once
// An archive run as a Slurm job array. The folder "slurm" among the results holds the plan, the script and the logs.

#include "core/pipeline/archive/ArchiveRun.h"

namespace refrain {

/// All that the tasks need. It is fixed when the job is written, so the project may change while they wait.
struct JobPlan {
    QString version = REFRAIN_VERSION;
    QString kind; ///< With `model`, as in Labeller.
    QByteArray model;
    QStringList paths;
    std::vector<Index> shards; ///< Of each path.

    /// In shards of about equal bytes, fewer than `shardCount` if there are fewer recordings.
    static JobPlan make(const Labeller& labeller, const QStringList& paths, Index shardCount);
    static JobPlan read(const QString& folder);

    Index shardCount() const;
    /// A shard that the plan does not have is an Error.
    QStringList pathsOf(Index shard) const;

    void serialise(auto& a) { a(version, kind, model, paths, shards); }
};

struct SlurmSettings {
    QString program; ///< refrain-cli, as the nodes find it.
    int cpusPerTask = 1;
    QStringList sbatchOptions; ///< Each a whole option, such as "--time=2:00:00".
};

/// Writes the plan and the script, and returns the script's path.
QString writeSlurmJob(const Labeller& labeller, const JobPlan& plan, const SlurmSettings& settings,
                      const QString& folder);
/// Returns the job's number.
QString submitSlurmJob(const QString& script);
/// Shards that have work left are an Error that names them and says how to submit them again.
ArchiveReport mergeSlurmJob(const Labeller& labeller, const JobPlan& plan, const QString& folder,
                            const Context& context);

/// One word of a POSIX shell, whatever the text holds.
QString shellWord(const QString& text);

} // namespace refrain
