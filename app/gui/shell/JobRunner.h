#pragma once

#include "core/pipeline/common/Context.h"

#include <QObject>

#include <map>
#include <mutex>

namespace refrain {

class Mailbox;

/// What the work of a job is given to run with.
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
        /// The status bar shows the title with the progress. Jobs without one, such as pictures, have their own pool.
        QString title;
        /// If set, it gets the message of a failure, and failed() is not emitted.
        std::function<void(const QString&)> onFailure;
        /// The work starts only when that of earlier exclusive jobs with this key has stopped. Set it for work that
        /// writes files, since a cancelled job takes a moment to let go of them.
        bool exclusive = false;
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

    /// Cancels a job. It counts as gone at once, though its thread may take a moment to stop.
    void cancel(const QString& key);
    /// Cancels the job whose progress is on show, and leaves the others running.
    void cancelShown();

    void cancelAll();
    bool isRunning(const QString& key) const { return running_.contains(key); }
    bool isIdle() const { return running_.empty(); }
    /// Returns the titles of the running jobs, each once.
    QStringList titles() const;

Q_SIGNALS:
    /// Gives the step and progress of the newest titled job. The text is empty when there is none.
    void progressChanged(const QString& text, double fraction);
    /// The job has finished, failed or been cancelled.
    void ended(const QString& key);
    void failed(const QString& message);

private:
    struct Running {
        quint64 number = 0;
        Task task;
        QString title;
        QString step;
        double fraction = 0;
    };
    Q_INVOKABLE void deliverPosted();
    void start(const Options& options, std::function<std::function<void()>(const Job&)> work);
    void finish(const Options& options, const std::function<void()>& deliver);
    void cancelWhere(const std::function<bool(const QString&, const Running&)>& chosen);
    /// Returns the newest titled job, or null.
    const Running* shown() const;
    void announceProgress();
    std::shared_ptr<std::timed_mutex> mutexFor(const QString& key);

    Cache& cache_;
    std::map<QString, Running> running_;
    std::map<QString, std::weak_ptr<std::timed_mutex>> mutexes_; ///< One for each key with exclusive work under way.
    quint64 started_ = 0;
    std::unique_ptr<Mailbox> posted_;
    struct Pool;
    std::unique_ptr<Pool> titledPool_;
    std::unique_ptr<Pool> quietPool_;
};

} // namespace refrain
