#pragma once
// Self-joins of many recordings, each on its own.

#include "core/pipeline/motifs/ProfileStage.h"

namespace refrain {

/// The plan of a run over many recordings. Each gets its own band and time scale where those are automatic.
struct Mining {
    /// Plans each recording. It reads at most a few excerpts of each.
    Mining(std::span<const Recording> recordings, const ProfileSettings& settings, const Parameters& parameters,
           const std::shared_ptr<const Analysis>& analysis, double chunkSeconds, const Task& task);

    ProfileCost cost() const;

    struct PlannedRecording {
        Recording recording;
        ProfilePlan plan;
    };
    std::vector<PlannedRecording> planned;
    double chunkS = 0;   ///< 0 for whole recordings.
    QStringList skipped; ///< One message per recording that could not be planned.
};

struct MinedTable {
    QByteArray csv;
    QStringList skipped; ///< One message per recording that was left out. It is an Error if all were.
};

/// Returns a row for each of the best motifs and discords of each recording or chunk. Unless `clipFolder` is empty,
/// each one's sound is written there.
MinedTable mineMotifs(const Mining& mining, Index mostMotifs, const QString& clipFolder, const Context& context);

/// Returns file,onset_s,offset_s,label,score for consecutive segments. A segment's score is the highest of its frames.
MinedTable detectCalls(const Mining& mining, double segmentS, const Context& context);

} // namespace refrain
