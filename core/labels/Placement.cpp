#include "core/labels/Placement.h"

#include "core/labels/RecordingName.h"
#include "core/text/Text.h"

#include <QDir>
#include <QLocale>

namespace refrain {
namespace {

/// Counts the rows that one thing happened to, with the first few recordings that they name.
class RowTally {
public:
    void add(const QString& recording)
    {
        ++rows_;
        if (recordings_.size() <= listed && !recordings_.contains(recording))
            recordings_ << recording;
    }

    /// Adds the message, in which %1 is the count and %2 the recordings, if there were any rows.
    void report(const QString& path, const QString& message, QStringList& notes) const
    {
        const QString some = recordings_.mid(0, listed).join(", ") + (recordings_.size() > listed ? ", …" : "");
        if (rows_ > 0)
            notes << (path.isEmpty() ? path : QDir::toNativeSeparators(path) + ": ") +
                         message.arg(QLocale().toString(rows_), some);
    }

private:
    static constexpr qsizetype listed = 3;
    qsizetype rows_ = 0;
    QStringList recordings_;
};

} // namespace

std::optional<AudioInfo> LabelTargets::infoOf(const QString& name, const QString& tablePath, int ownIndex) const
{
    const int index = name.isEmpty() ? ownIndex : matcher.match({name}, tablePath).front();
    return index >= 0 && index < std::ssize(infos) ? std::optional(infos[index]) : std::nullopt;
}

std::map<int, std::vector<Label>> placeLabels(const LabelTable& table, const LabelTargets& targets, int ownIndex,
                                              bool allAreOwn, QStringList& notes)
{
    constexpr double roundingS = 0.01;
    const QStringList names = allAreOwn ? QStringList() : recordingsIn(table);
    const std::vector<int> matches = targets.matcher.match(names, table.path);
    QHash<QString, int> indices;
    for (qsizetype i = 0; i < names.size(); ++i)
        indices[names[i]] = matches[i];

    std::map<int, std::vector<Label>> placed;
    RowTally absent, ambiguous, homeless, late, overrunning, offChannel;
    for (const LabelRow& row : table.rows) {
        const int index = indices.value(row.file, ownIndex);
        if (index < 0) {
            (row.file.isEmpty() ? homeless : index == RecordingMatcher::Ambiguous ? ambiguous : absent).add(row.file);
            continue;
        }
        Label label = row.label;
        if (!targets.infos.empty()) {
            const AudioInfo& info = targets.infos[index];
            const auto count = [&](RowTally& tally) { tally.add(baseName(targets.matcher.paths()[index])); };
            if (table.wholeRecordings)
                label.offsetS = info.durationS();
            if (label.onsetS > info.durationS()) {
                count(late);
                continue;
            }
            if (label.offsetS > info.durationS() + roundingS)
                count(overrunning);
            // A mono recording is often one channel of the file that was labelled.
            if (label.channel > info.channels && info.channels > 1) {
                count(offChannel);
                label.channel.reset();
            }
        }
        placed[index].push_back(std::move(label));
    }
    const QString& path = table.path;
    absent.report(path, Tr::tr("labels left out because they name what is not among the recordings: %1 (%2)"), notes);
    ambiguous.report(
        path,
        Tr::tr("labels left out because their folders do not tell which recording of that name is meant: %1 (%2)"),
        notes);
    homeless.report(path, Tr::tr("labels left out because they do not say which recording they belong to: %1%2"),
                    notes);
    late.report(path, Tr::tr("labels left out because they start past the end of %2: %1. Check the unit of the times."),
                notes);
    overrunning.report(path, Tr::tr("labels that run past the end of %2, and were kept: %1"), notes);
    offChannel.report(path, Tr::tr("labels on a channel that %2 lacks, which were kept without one: %1"), notes);
    return placed;
}

} // namespace refrain
