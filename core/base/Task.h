#pragma once

#include <exception>
#include <functional>
#include <memory>

namespace refrain {

/// Thrown by Task::check. Cancelling is not a failure, so this is not an Error.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Stop flag and progress of a long function. Copies share both, and every method is safe on any thread.
class Task {
public:
    /// `onProgress` gets a rising fraction from 0 to 1, on whichever thread reports it.
    explicit Task(std::function<void(double)> onProgress);
    Task() : Task(nullptr) {}

    void cancel() const;
    bool cancelled() const;
    /// Throws Cancelled if cancel() was called.
    void check() const;
    /// Reports the finished fraction of this task, and checks.
    void progress(double fraction) const;
    /// The step that takes this task's progress from `from` to `to`.
    Task part(double from, double to) const;
    /// A step that can be cancelled but reports nothing, for work whose caller counts the progress.
    Task silent() const { return part(0, 0); }

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
    double offset_ = 0;
    double scale_ = 1;
};

} // namespace refrain
