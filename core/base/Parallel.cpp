#include "core/base/Parallel.h"

#include "core/base/ThreadCount.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <optional>

namespace refrain {

void parallelFor(Index count, const std::function<void(Index)>& body)
{
    if (count == 1) {
        body(0);
        return;
    }
    // Isolated, so that a failure in an outer loop cannot cut this one short without an exception,
    // and so that a waiting thread never picks up an outer body that wants a lock it holds.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(Index(0), count, body, tbb::simple_partitioner(), context); });
}

void parallelFor(Index count, const Task& task, const std::function<void(Index)>& body)
{
    std::atomic<Index> finished = 0;
    parallelFor(count, [&](Index i) {
        task.check();
        body(i);
        task.progress(static_cast<double>(++finished) / static_cast<double>(count));
    });
}

void parallelChunks(Index count, Index chunkSize, const Task& task, const std::function<void(Index, Index)>& body)
{
    parallelFor(chunkCount(count, chunkSize), task,
                [&](Index chunk) { body(chunk * chunkSize, std::min(count, (chunk + 1) * chunkSize)); });
}

void setThreadLimit(int threads)
{
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (threads > 0 && threads < tbb::info::default_concurrency()) // TBB allocates for any limit, however large.
        limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
}

int threadCount()
{
    const auto limit = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(static_cast<int>(limit), tbb::this_task_arena::max_concurrency());
}

} // namespace refrain
