#include "core/pipeline/archive/ArchiveRun.h"

#include "core/audio/AudioFolder.h"
#include "core/base/Error.h"
#include "core/base/FreedMemory.h"
#include "core/base/Parallel.h"
#include "core/base/ThreadCount.h"
#include "core/pipeline/archive/ResultsFolder.h"
#include "core/pipeline/archive/WorkMeter.h"
#include "core/pipeline/results/RecordingsTable.h"
#include "core/text/Text.h"

#include <atomic>

namespace refrain {
namespace {

constexpr double labellingShare = 0.97;

/// Gathers a recording's rows into steps that are worth an entry in the journal.
class StepWriter {
public:
    StepWriter(Journal& journal, RecordingWork& work, Index tables) : journal_(journal), work_(work), rows_(tables) {}

    void write(const QByteArrayList& rows, const QByteArray& bookmark)
    {
        constexpr Index stepBytes = 1 << 20, stepWrites = 64;
        Index bytes = 0;
        for (Index table = 0; table < rows.size(); ++table)
            bytes += rows_[table].append(rows[table]).size();
        if (++writes_ == stepWrites || bytes >= stepBytes)
            endStep({.state = JournalEntry::Unfinished}, bookmark);
    }

    void finish(const Recording& recording, const QString& warning)
    {
        endStep({.state = JournalEntry::Finished, .message = warning, .listing = recordingsRow(recording, warning)},
                {});
    }

private:
    void endStep(JournalEntry entry, const QByteArray& bookmark)
    {
        entry.path = work_.path;
        entry.stamp = work_.stamp;
        entry.step = std::ssize(work_.steps);
        work_.steps.push_back(journal_.append(std::move(entry), rows_, bookmark));
        rows_.fill({});
        writes_ = 0;
    }

    Journal& journal_;
    RecordingWork& work_;
    QByteArrayList rows_;
    Index writes_ = 0;
};

void labelRecording(const Labeller& labeller, RecordingWork& work, Journal& journal, WorkMeter& meter, const Task& task)
{
    const QByteArray bookmark =
        work.steps.empty() ? QByteArray() : PieceReader().read(work.steps.back().bookmark).value_or(QByteArray());
    if (bookmark.isEmpty())
        work.steps.clear();
    double done = 0;
    const auto bytesUpTo = [&](double share) {
        return (share - std::exchange(done, share)) * static_cast<double>(work.fileBytes);
    };
    const Task own([&](double share) {
        if (done == 0 && !bookmark.isEmpty())
            meter.skip(0, bytesUpTo(share));
        else
            meter.advance(0, bytesUpTo(share));
    });
    try {
        const AudioFile file(work.path);
        const Recording recording{1, work.path, file.info()};
        if (recording.info.frames == 0)
            failOn(work.path, Tr::tr("is empty: it holds no sound"));
        StepWriter writer(journal, work, std::ssize(labeller.tables));
        const auto write = [&](const QByteArrayList& rows, const QByteArray& next) {
            writer.write(rows, next);
            task.check();
        };
        const QString warning = labeller.label(recording, bookmark, write, own);
        writer.finish(recording, (file.damage() + ' ' + warning).trimmed());
    } catch (const Error& error) {
        journal.requireIntact();
        work.failure = error.what();
        journal.append({work.path, work.stamp, 0, JournalEntry::Failed, work.failure}, {}, {});
    }
    meter.advance(1, bytesUpTo(1));
}

/// Recordings that failed before get another try, as the cause may have been a share that was down.
void labelUnfinished(const Labeller& labeller, std::span<RecordingWork> work, const ResultsFolder& folder,
                     const Context& context)
{
    context.onStep(Tr::tr("Labelling recordings"));
    std::vector<RecordingWork*> open;
    double allBytes = 0, openBytes = 0;
    for (RecordingWork& recording : work) {
        allBytes += static_cast<double>(recording.fileBytes);
        if (!recording.isFinished()) {
            open.push_back(&recording);
            openBytes += static_cast<double>(recording.fileBytes);
        }
    }
    WorkMeter meter(context, std::ssize(work), allBytes);
    meter.skip(std::ssize(work) - std::ssize(open), allBytes - openBytes);
    reuseFreedMemory();
    Journal journal(folder.newJournalStem());
    std::atomic<Index> next = 0;
    const auto labelNext = [&](Index /*any*/) {
        context.task.check();
        labelRecording(labeller, *open[next++], journal, meter, context.task);
    };
    // The largest go first, so that the cores end together. One that is more than a core's share gets them all.
    std::ranges::stable_sort(open, std::greater(), &RecordingWork::fileBytes);
    while (next < std::ssize(open) && static_cast<double>(open[next]->fileBytes) * threadCount() > openBytes) {
        openBytes -= static_cast<double>(open[next]->fileBytes);
        labelNext(0);
    }
    parallelFor(std::ssize(open) - next, labelNext);
}

/// `others` is a sentence that takes the number of those that are not shown.
QStringList fewOf(const QStringList& messages, const QString& others)
{
    constexpr qsizetype mostShown = 20;
    return messages.size() <= mostShown + 1 ? messages
                                            : messages.first(mostShown) << others.arg(messages.size() - mostShown);
}

Index finishedCount(std::span<const RecordingWork> work)
{
    return std::ranges::count_if(work, &RecordingWork::isFinished);
}

ArchiveReport reportOn(std::span<const RecordingWork> work, Index reused)
{
    ArchiveReport report{.labelled = finishedCount(work) - reused, .reused = reused};
    for (const RecordingWork& recording : work) {
        if (!recording.isFinished())
            report.skipped << recording.failure;
        else if (!recording.steps.back().message.isEmpty())
            report.warnings << recording.steps.back().message;
    }
    return report;
}

ArchiveReport publishWork(const ResultsFolder& folder, std::span<const RecordingWork> work, Index reused,
                          const Context& context)
{
    ArchiveReport report = reportOn(work, reused);
    const auto failsAlike = [&](const RecordingWork& other) { // Such as for a channel that none of them has.
        return other.failure.mid(other.path.size()) == work.front().failure.mid(work.front().path.size());
    };
    if (report.skipped.size() == std::ssize(work))
        fail(work.size() > 1 && std::ranges::all_of(work, failsAlike)
                 ? Tr::tr("All %1 recordings were left out, for the same reason as %2")
                       .arg(QString::number(work.size()), work.front().failure)
                 : fewOf(report.skipped, Tr::tr("And %1 more.")).join('\n'));
    context.onStep(Tr::tr("Writing the tables"));
    report.notes = folder.publish(work, context.task);
    return report;
}

std::vector<RecordingWork> recallWork(const ResultsFolder& folder, const QStringList& paths, const Context& context)
{
    context.onStep(Tr::tr("Looking for earlier results"));
    return folder.recall(paths, context.task);
}

} // namespace

QStringList ArchiveReport::problems() const
{
    return fewOf(skipped, Tr::tr("%1 more recordings were left out. skipped.csv lists them all.")) +
           fewOf(warnings, Tr::tr("%1 more recordings have a warning. recordings.csv lists them all."));
}

QStringList listArchive(const QStringList& filesOrFolders)
{
    QStringList paths = findRecordings(filesOrFolders);
    if (paths.isEmpty())
        failOn(filesOrFolders.join(", "), Tr::tr("holds no recordings (%1)").arg(recordingEndings().join(", ")));
    return paths;
}

ArchiveReport runArchive(const Labeller& labeller, const QStringList& paths, const QString& folder,
                         const Context& context)
{
    ResultsFolder results(folder, labeller);
    results.lock();
    std::vector<RecordingWork> work = recallWork(results, paths, context);
    const Index reused = finishedCount(work);
    labelUnfinished(labeller, work, results, context.part(0, labellingShare));
    return publishWork(results, work, reused, context.part(labellingShare, 1));
}

ArchiveReport runShard(const Labeller& labeller, const QStringList& paths, const QString& folder,
                       const Context& context)
{
    const ResultsFolder results(folder, labeller);
    std::vector<RecordingWork> work = recallWork(results, paths, context);
    const Index reused = finishedCount(work);
    labelUnfinished(labeller, work, results, context);
    return reportOn(work, reused);
}

ArchiveReport mergeShards(const Labeller& labeller, const QStringList& paths, const QString& folder,
                          const std::function<void(const std::vector<Index>&)>& onMissing, const Context& context)
{
    ResultsFolder results(folder, labeller);
    results.lock();
    const std::vector<RecordingWork> work = recallWork(results, paths, context);
    std::vector<Index> missing;
    for (Index i = 0; i < std::ssize(work); ++i)
        if (!work[i].isFinished() && work[i].failure.isEmpty())
            missing.push_back(i);
    if (!missing.empty())
        onMissing(missing);
    return publishWork(results, work, finishedCount(work), context);
}

} // namespace refrain
