#include "core/base/Task.h"

#include <atomic>
#include <mutex>

namespace refrain {

struct Task::Shared {
    std::atomic<bool> cancelled = false;
    std::function<void(double)> onProgress;
    std::mutex reporting;
    double reported = 0;
};

Task::Task(std::function<void(double)> onProgress) : shared_(std::make_shared<Shared>())
{
    shared_->onProgress = std::move(onProgress);
}

void Task::cancel() const
{
    shared_->cancelled = true;
}

bool Task::cancelled() const
{
    return shared_->cancelled.load(std::memory_order_relaxed);
}

void Task::check() const
{
    if (cancelled())
        throw Cancelled();
}

void Task::progress(double fraction) const
{
    check();
    if (!shared_->onProgress || scale_ == 0)
        return;
    constexpr double visibleStep = 0.002;
    const double overall = offset_ + scale_ * fraction;
    const std::scoped_lock lock(shared_->reporting);
    if (overall >= shared_->reported + visibleStep) {
        shared_->reported = overall;
        shared_->onProgress(overall);
    }
}

Task Task::part(double from, double to) const
{
    Task step = *this;
    step.offset_ = offset_ + scale_ * from;
    step.scale_ = scale_ * (to - from);
    return step;
}

} // namespace refrain
