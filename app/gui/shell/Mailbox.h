#pragma once

#include <deque>
#include <functional>
#include <mutex>

namespace refrain {

/// A queue of calls for another thread. Qt only wakes that thread: ThreadSanitizer cannot see Qt's own locks, but it
/// sees this one, and so can check all that the calls carry.
class Mailbox {
public:
    void clear()
    {
        const std::scoped_lock lock(mutex_);
        calls_.clear();
    }

    void put(std::function<void()> call)
    {
        const std::scoped_lock lock(mutex_);
        calls_.push_back(std::move(call));
    }

    /// Makes the oldest call. Use it once for each put().
    void deliver()
    {
        std::unique_lock lock(mutex_);
        const std::function<void()> call = std::move(calls_.front());
        calls_.pop_front();
        lock.unlock();
        call();
    }

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> calls_;
};

} // namespace refrain
