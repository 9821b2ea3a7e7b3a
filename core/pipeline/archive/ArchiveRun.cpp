#include "core/pipeline/archive/ArchiveRun.h"

#include "core/audio/AudioFolder.h"
#include "core/audio/Fingerprint.h"
#include "core/base/Error.h"
#include "core/base/FreedMemory.h"
#include "core/base/Parallel.h"
#include "core/base/ThreadCount.h"
#include "core/pipeline/archive/ResultsFolder.h"
#include "core/pipeline/archive/WorkMeter.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/results/RecordingsTable.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <atomic>

namespace refrain {
namespace {

constexpr double labellingShare = 0.97;

QByteArray firstCellFor(const QString& path)
{
    return QByteArray::fromStdString(Cell(path).csv()) + ',';
}

/// Gathers a recording's rows into steps that are worth an entry in the journal.
class StepWriter {
public:
    StepWriter(Journal& journal, RecordingWork& work, const Recording& recording, int channel, quint64 sound)
        : journal_(journal), work_(work), recording_(recording), channel_(channel), sound_(sound),
          pathCell_(firstCellFor(work.path))
    {
    }

    void write(const QByteArrayList& rows, const QByteArray& bookmark)
    {
        constexpr Index stepBytes = 1 << 19, stepWrites = 64;
        rows_.resize(rows.size());
        for (Index table = 0; table < rows.size(); ++table) {
            rows_[table] += rows[table];
            // The path is not counted, so that a recording has the same steps wherever it lies.
            bytes_ += rows[table].size() - rows[table].count(pathCell_) * pathCell_.size();
        }
        if (++writes_ == stepWrites || bytes_ >= stepBytes)
            endStep({.state = JournalEntry::Unfinished}, bookmark);
    }

    void finish(const QString& warning)
    {
        endStep({.state = JournalEntry::Finished,
                 .message = warning,
                 .listing = recordingsRow(recording_, channel_, warning)},
                {});
    }

    /// Takes over the steps that were done for the same sound under another path or stamp.
    void adopt(const std::vector<JournalEntry>& steps, const Task& task)
    {
        work_.steps.clear();
        PieceReader reader;
        const auto read = [&](const Piece& piece) {
            const std::optional<QByteArray> bytes = reader.read(piece);
            if (!bytes)
                failOn(piece.file, Tr::tr("was changed by another program during the run. Run the same again."));
            return *bytes;
        };
        for (const JournalEntry& step : steps) {
            task.check();
            rows_.clear();
            for (const Piece& piece : step.rows)
                rows_ << read(piece).prepend('\n').replace('\n' + firstCellFor(step.path), '\n' + pathCell_).sliced(1);
            if (step.state == JournalEntry::Finished)
                finish(QString(step.message).replace(step.path, work_.path));
            else
                endStep({.state = JournalEntry::Unfinished}, read(step.bookmark));
        }
        work_.isReused = work_.isFinished();
    }

private:
    void endStep(JournalEntry entry, const QByteArray& bookmark)
    {
        entry.path = work_.path;
        entry.stamp = work_.stamp;
        entry.sound = sound_;
        entry.step = std::ssize(work_.steps);
        work_.steps.push_back(journal_.append(std::move(entry), rows_, bookmark));
        rows_.fill({});
        writes_ = bytes_ = 0;
    }

    Journal& journal_;
    RecordingWork& work_;
    const Recording& recording_;
    const int channel_;
    const quint64 sound_;
    const QByteArray pathCell_;
    QByteArrayList rows_;
    Index writes_ = 0;
    Index bytes_ = 0;
};

/// Opens a recording for labelling, and brings in any earlier work on the same sound.
struct OpenedRecording {
    OpenedRecording(const Labeller& labeller, RecordingWork& work, const ResultsFolder& folder, Journal& journal,
                    const Task& task)
        : file(work.path), recording{1, work.path, labeller.reading.appliedTo(file.info(), work.path)},
          sound(work.steps.empty() ? soundChecksum(work.path, recording.info, task.silent()) : work.steps.back().sound),
          writer(journal, work, recording, labeller.channel, sound)
    {
        if (recording.info.frames == 0)
            failOn(work.path, Tr::tr("is empty: it holds no sound"));
        if (const std::vector<JournalEntry> steps = folder.stepsForSound(sound, task); steps.size() > work.steps.size())
            writer.adopt(steps, task);
    }

    const AudioFile file;
    const Recording recording;
    const quint64 sound;
    StepWriter writer;
};

void labelRecording(const Labeller& labeller, RecordingWork& work, const ResultsFolder& folder, Journal& journal,
                    WorkMeter& meter, const Task& task)
{
    QByteArray bookmark;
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
        OpenedRecording opened(labeller, work, folder, journal, task);
        if (work.isFinished())
            return meter.skip(1, bytesUpTo(1));
        if (!work.steps.empty())
            bookmark = PieceReader().read(work.steps.back().bookmark).value_or(QByteArray());
        if (bookmark.isEmpty())
            work.steps.clear();
        const auto write = [&](const QByteArrayList& rows, const QByteArray& next) {
            opened.writer.write(rows, next);
            task.check();
        };
        const QString warning = labeller.label(opened.recording, bookmark, write, own);
        QStringList messages =
            QStringList{opened.file.damage(), warning} + channelNotes({&opened.recording, 1}, labeller.channel);
        messages.removeAll({});
        opened.writer.finish(messages.join(' '));
    } catch (const Error& error) {
        journal.requireIntact();
        work.failure = error.what();
        journal.append({work.path, work.stamp, 0, 0, JournalEntry::Failed, work.failure}, {}, {});
    }
    meter.advance(1, bytesUpTo(1));
}

/// Labels every recording that is not finished. Those that failed before get another try, as the cause may have been a
/// share that was down.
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
        labelRecording(labeller, *open[next++], folder, journal, meter, context.task);
    };
    // The largest go first, so that the cores end together. One that is more than a core's share gets them all.
    std::ranges::stable_sort(open, std::greater(), &RecordingWork::fileBytes);
    while (next < std::ssize(open) && static_cast<double>(open[next]->fileBytes) * threadCount() > openBytes) {
        openBytes -= static_cast<double>(open[next]->fileBytes);
        labelNext(0);
    }
    parallelFor(std::ssize(open) - next, labelNext);
}

/// Returns the first few messages. `others` is a sentence that takes the number of those that are not shown.
QStringList fewOf(const QStringList& messages, const QString& others)
{
    constexpr qsizetype mostShown = 20;
    return messages.size() <= mostShown + 1 ? messages
                                            : messages.first(mostShown) << others.arg(messages.size() - mostShown);
}

ArchiveReport reportOn(std::span<const RecordingWork> work)
{
    ArchiveReport report{.reused = std::ranges::count_if(work, &RecordingWork::isReused)};
    report.labelled = std::ranges::count_if(work, &RecordingWork::isFinished) - report.reused;
    for (const RecordingWork& recording : work) {
        if (!recording.isFinished())
            report.skipped << recording.failure;
        else if (!recording.steps.back().message.isEmpty())
            report.warnings << recording.steps.back().message;
    }
    return report;
}

/// Fails with the reasons why every one of these recordings was left out.
[[noreturn]] void failOnAll(std::span<const RecordingWork> work)
{
    const auto failsAlike = [&](const RecordingWork& other) { // Such as for a channel that none of them has.
        return other.failure.mid(other.path.size()) == work.front().failure.mid(work.front().path.size());
    };
    fail(work.size() > 1 && std::ranges::all_of(work, failsAlike)
             ? Tr::tr("All %1 recordings were left out, for the same reason as %2")
                   .arg(QString::number(work.size()), work.front().failure)
             : fewOf(reportOn(work).skipped, Tr::tr("And %1 more.")).join('\n'));
}

ArchiveReport publishWork(ResultsFolder& folder, std::span<const RecordingWork> work, const Context& context)
{
    ArchiveReport report = reportOn(work);
    if (report.skipped.size() == std::ssize(work))
        failOnAll(work);
    context.onStep(Tr::tr("Writing the tables"));
    report.notes = folder.publish(work, context.task);
    return report;
}

std::vector<RecordingWork> recallWork(ResultsFolder& folder, const QStringList& paths, const Context& context)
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
        failOn(filesOrFolders.join(", "), Tr::tr("holds no recordings (%1)").arg(recordingExtensions().join(", ")));
    return paths;
}

ArchiveReport runArchive(const Labeller& labeller, const QStringList& paths, const QString& folder,
                         const Context& context)
{
    ResultsFolder results(folder, labeller);
    results.lock();
    std::vector<RecordingWork> work = recallWork(results, paths, context);
    labelUnfinished(labeller, work, results, context.part(0, labellingShare));
    return publishWork(results, work, context.part(labellingShare, 1));
}

ArchiveReport runShard(const Labeller& labeller, const QStringList& paths, const QString& folder,
                       const Context& context)
{
    ResultsFolder results(folder, labeller);
    std::vector<RecordingWork> work = recallWork(results, paths, context);
    labelUnfinished(labeller, work, results, context);
    // A shard may happen to hold only bad files. One whose files cannot even be opened runs on a node without them.
    const auto isOutOfReach = [](const RecordingWork& one) { return !QFile(one.path).open(QIODevice::ReadOnly); };
    if (std::ranges::none_of(work, &RecordingWork::isFinished) && std::ranges::any_of(work, isOutOfReach))
        failOnAll(work);
    return reportOn(work);
}

ArchiveReport mergeShards(const Labeller& labeller, const QStringList& paths, const QString& folder,
                          const std::function<void(const std::vector<Index>&)>& onMissing, const Context& context)
{
    ResultsFolder results(folder, labeller);
    results.lock();
    std::vector<RecordingWork> work = recallWork(results, paths, context);
    { // The journal must be closed before publishing removes it.
        Journal journal(results.newJournalStem());
        tryEach(std::ssize(work), context.task.silent(), [&](Index i) {
            if (work[i].hasNewStamp && !work[i].isFinished())
                const OpenedRecording adopted(labeller, work[i], results, journal, context.task);
        });
        journal.requireIntact();
    }
    std::vector<Index> missing;
    for (Index i = 0; i < std::ssize(work); ++i)
        if (!work[i].isFinished() && work[i].failure.isEmpty())
            missing.push_back(i);
    if (!missing.empty())
        onMissing(missing);
    return publishWork(results, work, context);
}

} // namespace refrain
