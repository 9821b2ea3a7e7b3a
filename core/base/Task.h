#pragma once

#include <exception>
#include <functional>
#include <memory>

namespace refrain {

/// The exception that Task::check throws. It is not an Error, because cancelling is not a failure.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// The cancellation flag and progress of a long function. Copies share both, and every method is thread-safe.
class Task {
public:
    /// Makes a task that calls `onProgress` with a fraction that rises from 0 to 1, on whichever thread reports it.
    explicit Task(std::function<void(double)> onProgress);
    Task() : Task(nullptr) {}

    void cancel() const;
    bool cancelled() const;
    /// Throws Cancelled if cancel() was called.
    void check() const;
    /// Calls check(), then reports the fraction of this task that is finished.
    void progress(double fraction) const;
    /// Returns a subtask whose progress covers the range from `from` to `to` of this task's.
    Task part(double from, double to) const;
    /// Returns a subtask that can be cancelled but reports no progress.
    Task silent() const { return part(0, 0); }

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
    double offset_ = 0;
    double scale_ = 1;
};

} // namespace refrain
