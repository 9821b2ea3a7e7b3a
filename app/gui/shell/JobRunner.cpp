#include "app/gui/shell/JobRunner.h"

#include "app/gui/shell/Mailbox.h"
#include "core/text/Text.h"

#include <QThreadPool>

namespace refrain {

QString failureOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Cancelled&) {
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory for this job.");
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

struct JobRunner::Pool {
    explicit Pool(int threadCount) { threads.setMaxThreadCount(threadCount); }

    void start(std::function<void()> work)
    {
        waiting.put(std::move(work));
        threads.start([this] { waiting.deliver(); });
    }

    Mailbox waiting;
    QThreadPool threads; ///< Declared last, because its destructor waits for work that uses the mailbox.
};

// Jobs spread their own loops over the cores; these threads are only so that none waits behind another.
JobRunner::JobRunner(Cache& cache)
    : cache_(cache), posted_(std::make_unique<Mailbox>()), titledPool_(std::make_unique<Pool>(8)),
      quietPool_(std::make_unique<Pool>(12))
{
}

JobRunner::~JobRunner()
{
    for (const auto& [key, job] : running_)
        job.task.cancel();
    titledPool_->threads.waitForDone();
    quietPool_->threads.waitForDone();
    posted_->clear();
}

void JobRunner::deliverPosted()
{
    posted_->deliver();
}

void JobRunner::start(const Options& options, std::function<std::function<void()>(const Job&)> work)
{
    const QString key = options.key;
    const quint64 number = ++started_;
    const auto post = [this, key, number](std::function<void()> action) {
        posted_->put([this, key, number, action = std::move(action)] {
            if (const auto job = running_.find(key); job != running_.end() && job->second.number == number)
                action();
        });
        QMetaObject::invokeMethod(this, "deliverPosted", Qt::QueuedConnection);
    };
    Job job{{cache_}, post};
    if (!options.title.isEmpty()) {
        job.context.task = Task([this, key, post](double fraction) {
            post([this, key, fraction] {
                running_[key].fraction = fraction;
                announceProgress();
            });
        });
        job.context.onStep = [this, key, post](const QString& step) {
            post([this, key, step] {
                running_[key].step = step;
                announceProgress();
            });
        };
    }
    std::exchange(running_[key], {number, job.context.task, options.title, options.title}).task.cancel();
    if (!options.title.isEmpty())
        announceProgress();

    const std::shared_ptr<std::timed_mutex> mutex = options.exclusive ? mutexFor(key) : nullptr;
    (options.title.isEmpty() ? quietPool_ : titledPool_)->start([this, options, job, mutex, work = std::move(work)] {
        std::function<void()> deliver;
        try {
            std::unique_lock<std::timed_mutex> lock;
            while (mutex && !(lock = {*mutex, std::chrono::milliseconds(50)}))
                job.context.task.check();
            job.context.task.check();
            deliver = work(job);
        } catch (...) {
            deliver = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        job.post([this, options, deliver] { finish(options, deliver); });
    });
}

std::shared_ptr<std::timed_mutex> JobRunner::mutexFor(const QString& key)
{
    std::erase_if(mutexes_, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<std::timed_mutex> mutex = mutexes_[key].lock();
    if (!mutex)
        mutexes_[key] = mutex = std::make_shared<std::timed_mutex>();
    return mutex;
}

void JobRunner::finish(const Options& options, const std::function<void()>& deliver)
{
    running_.erase(options.key);
    const QString failure = failureOf(deliver);
    if (!failure.isEmpty() && options.onFailure)
        options.onFailure(failure);
    else if (!failure.isEmpty())
        Q_EMIT failed(failure);
    if (!options.title.isEmpty())
        announceProgress();
    Q_EMIT ended(options.key);
}

void JobRunner::cancelWhere(const std::function<bool(const QString&, const Running&)>& chosen)
{
    QStringList keys;
    for (const auto& [key, job] : running_)
        if (chosen(key, job))
            keys << key;
    for (const QString& key : keys)
        running_.extract(key).mapped().task.cancel();
    announceProgress();
    for (const QString& key : keys)
        Q_EMIT ended(key);
}

void JobRunner::cancel(const QString& key)
{
    cancelWhere([&](const QString& other, const Running&) { return other == key; });
}

void JobRunner::cancelShown()
{
    cancelWhere([newest = shown()](const QString&, const Running& job) { return &job == newest; });
}

void JobRunner::cancelAll()
{
    cancelWhere([](const QString&, const Running&) { return true; });
}

QStringList JobRunner::titles() const
{
    QStringList titles;
    for (const auto& [key, job] : running_)
        if (!job.title.isEmpty())
            titles << job.title;
    titles.removeDuplicates();
    return titles;
}

const JobRunner::Running* JobRunner::shown() const
{
    const Running* newest = nullptr;
    for (const auto& [key, job] : running_)
        if (!job.title.isEmpty() && (!newest || job.number > newest->number))
            newest = &job;
    return newest;
}

void JobRunner::announceProgress()
{
    const Running* job = shown();
    Q_EMIT progressChanged(job ? job->step : QString(), job ? job->fraction : 0);
}

} // namespace refrain
