#pragma once

#include "core/base/Task.h"
#include "core/pipeline/common/Cache.h"
#include "core/topics/TopicModel.h"

#include <QElapsedTimer>
#include <QMap>

namespace refrain {

/// What a use case needs from its caller, the window or the command line. Callbacks come on any thread.
struct Context {
    Cache& cache;
    Task task;
    std::function<void(const QString&)> onStep = [](const QString&) {};
    std::function<void(PerplexityPoint)> onPerplexity;

    Context part(double from, double to) const { return {cache, task.part(from, to), onStep, onPerplexity}; }
};

/// Wall-clock seconds by the name of a stage.
using Timings = QMap<QString, double>;

class Stopwatch {
public:
    Stopwatch() { timer_.start(); }
    /// Returns the seconds since the start or the last lap.
    double lap()
    {
        const qint64 before = lapNs_;
        lapNs_ = timer_.nsecsElapsed();
        return static_cast<double>(lapNs_ - before) / 1e9;
    }

private:
    QElapsedTimer timer_;
    qint64 lapNs_ = 0;
};

} // namespace refrain
