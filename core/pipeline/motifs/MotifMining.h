#pragma once
// Self-joins of many recordings, each on its own.

#include "core/pipeline/motifs/ProfileStage.h"

namespace refrain {

/// Each recording gets its own band and time scale where the settings leave those open.
struct Mining {
    /// Plans each recording. It reads at most a few excerpts of each.
    Mining(std::span<const Recording> recordings, const ProfileSettings& settings, const Parameters& parameters,
           const std::shared_ptr<const Analysis>& analysis, double chunkSeconds, const Task& task);

    ProfileCost cost() const;

    struct Track {
        Recording recording;
        ProfilePlan plan;
    };
    std::vector<Track> tracks;
    double chunkS = 0;   ///< 0 for whole recordings.
    QStringList skipped; ///< One message per recording that could not be planned.
};

struct MinedTable {
    QByteArray csv;
    QStringList skipped; ///< If that is every recording, it is an Error instead.
};

/// A row for each of the best motifs and discords of each recording or chunk. Unless `clipFolder` is empty, each
/// one's sound is written there.
MinedTable mineMotifs(const Mining& mining, Index mostMotifs, const QString& clipFolder, const Context& context);

/// file,onset_s,offset_s,label,score for consecutive segments. A segment's score is the highest of its frames.
MinedTable detectCalls(const Mining& mining, double segmentS, const Context& context);

} // namespace refrain
