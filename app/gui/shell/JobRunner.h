#pragma once

#include "core/pipeline/common/Context.h"

#include <QObject>

#include <map>

namespace refrain {

class Mailbox;

/// What a job's worker gets.
struct Job {
    Context context;
    /// Runs a function on the GUI thread, unless the job has been cancelled or superseded by then.
    std::function<void(std::function<void()>)> post;
};

/// Runs `action`, and returns the message for its failure, or nothing if it ended well or was cancelled.
QString failureOf(const std::function<void()>& action);

/// Runs work off the GUI thread. A job supersedes an unfinished one with the same key, whose result is dropped.
/// Work reads only what it has captured, such as a copy of the ProjectState.
class JobRunner : public QObject {
    Q_OBJECT

public:
    struct Options {
        QString key;
        /// Shown with the progress and Cancel. A job without one is a quiet picture job, in a pool of its own.
        QString title;
        /// In place of the signal failed().
        std::function<void(const QString&)> onFailure;
    };

    explicit JobRunner(Cache& cache);
    ~JobRunner() override;

    /// `work(job)` runs in a worker, then `done(result)` on the GUI thread. An Error in either is reported.
    template <class Work, class Done>
    void run(const Options& options, Work work, Done done)
    {
        start(options, [work = std::move(work), done](const Job& job) {
            const auto result = std::make_shared<decltype(work(job))>(work(job));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// The job counts as gone at once, though its thread may take a moment to stop.
    void cancel(const QString& key);
    /// Those that the user can see.
    void cancelTitled();
    void cancelAll();
    bool isRunning(const QString& key) const { return running_.contains(key); }
    bool isIdle() const { return running_.empty(); }

Q_SIGNALS:
    /// Of the newest titled job. The text is empty when there is none.
    void progressChanged(const QString& text, double fraction);
    /// Finished, failed or cancelled.
    void ended(const QString& key);
    void failed(const QString& message);

private:
    struct Running {
        quint64 number = 0;
        Task task;
        QString text;
        double fraction = 0;
    };
    Q_INVOKABLE void deliverPosted();
    void start(const Options& options, std::function<std::function<void()>(const Job&)> work);
    void finish(const Options& options, const std::function<void()>& deliver);
    void cancelWhere(const std::function<bool(const QString&, const Running&)>& chosen);
    void announceProgress();

    Cache& cache_;
    std::map<QString, Running> running_;
    quint64 started_ = 0;
    std::unique_ptr<Mailbox> posted_;
    struct Pool;
    std::unique_ptr<Pool> titledPool_;
    std::unique_ptr<Pool> quietPool_;
};

} // namespace refrain
