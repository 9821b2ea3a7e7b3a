#pragma once

#include "core/pipeline/common/Context.h"

#include <mutex>

namespace refrain {

/// Returns a duration in round words, such as "40 s", "12 min" or "3 h 20 min".
QString roughDuration(double seconds);

/// Reports the progress and the time left of work on many files, going by their sizes. Safe on any thread.
class WorkMeter {
public:
    WorkMeter(Context context, Index files, double bytes);

    /// Counts work that an earlier run did, which says nothing about the speed.
    void skip(Index files, double bytes);
    void advance(Index files, double bytes);

private:
    Context context_;
    const Index files_;
    const double bytes_;
    std::mutex mutex_;
    Index doneFiles_ = 0;
    double skippedBytes_ = 0;
    double workedBytes_ = 0;
    QElapsedTimer clock_;
    double toldAtS_ = 0;
};

} // namespace refrain
