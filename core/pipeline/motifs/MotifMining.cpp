#include "core/pipeline/motifs/MotifMining.h"

#include "core/audio/WavWriter.h"
#include "core/pipeline/common/FileNames.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <QDir>

namespace refrain {
namespace {

using RowAdder = std::function<void(Index index, std::span<const RecordingProfile> chunks, Table& rows)>;

MinedTable mineEach(const Mining& mining, Index mostMotifs, const QStringList& columns, const RowAdder& addRows,
                    const Context& context)
{
    context.onStep(Tr::tr("Comparing every stretch with every other"));
    const Index count = std::ssize(mining.planned);
    std::vector<QByteArray> rows(count);
    MinedTable table{Table(columns).header(), tryEach(count, context.task, [&](Index i) {
                         const auto& [recording, plan] = mining.planned[i];
                         const Context own = context.part(0, count == 1 ? 1 : 0);
                         Table added(columns);
                         addRows(i, chunkProfiles(recording, plan, mining.chunkS, mostMotifs, own), added);
                         rows[i] = added.takeRows();
                     })};
    table.skipped.removeAll(QString());
    const bool allFailed = table.skipped.size() == count;
    table.skipped = mining.skipped + table.skipped;
    table.skipped.removeDuplicates();
    if (allFailed)
        fail(table.skipped.join('\n'));
    for (const QByteArray& more : rows)
        table.csv += more;
    return table;
}

/// Returns the start of each recording's clip names. Namesakes are numbered, even if their letter case differs.
QStringList clipStems(const Mining& mining)
{
    QStringList stems;
    DistinctNames distinct;
    for (const Mining::PlannedRecording& one : mining.planned)
        stems << distinct.take(QFileInfo(one.recording.path).completeBaseName());
    return stems;
}

void writeClip(AudioFile& audio, const Box& box, const QString& path)
{
    const int rate = audio.info().sampleRate;
    std::vector<float> samples(std::llround(box.lengthS() * rate));
    audio.read(std::llround(box.onsetS * rate), samples);
    writeExactWav(path, samples, rate);
}

} // namespace

Mining::Mining(std::span<const Recording> recordings, const ProfileSettings& settings, const Parameters& parameters,
               const std::shared_ptr<const Analysis>& analysis, double chunkSeconds, const Task& task)
    : planned(recordings.size()), chunkS(chunkSeconds)
{
    requireChannel(recordings, parameters);
    skipped = tryEach(std::ssize(recordings), task, [&](Index i) {
        planned[i] = {recordings[i],
                      planProfile(recordings.subspan(i, 1), settings, parameters, analysis, task.silent())};
    });
    skipped.removeAll(QString());
    std::erase_if(planned, [](const PlannedRecording& one) { return one.recording.id == 0; });
}

ProfileCost Mining::cost() const
{
    double pairs = 0;
    Index features = 0, pool = 1;
    for (const auto& [recording, plan] : planned) {
        pairs += ProfileCost::selfJoinPairs(recording, plan, chunkS);
        features = std::max(features, plan.featureCount);
        pool = std::max(pool, plan.pool);
    }
    return {pairs, features, pool};
}

MinedTable mineMotifs(const Mining& mining, Index mostMotifs, const QString& clipFolder, const Context& context)
{
    const QStringList stems = clipStems(mining);
    if (!clipFolder.isEmpty())
        makeFolder(clipFolder);
    const auto addRows = [&](Index index, std::span<const RecordingProfile> chunks, Table& rows) {
        const auto& [recording, plan] = mining.planned[index];
        std::optional<AudioFile> audio;
        if (!clipFolder.isEmpty())
            audio.emplace(recording.sound(), plan.fitted[keys::channel]);
        const auto add = [&, &path = recording.path](Index chunk, const QString& kind, Index rank,
                                                     std::span<const Occurrence> found) {
            const RecordingProfile& result = chunks[chunk];
            const Box box = result.box(found.front().window);
            QString clip;
            if (audio) {
                clip =
                    QString("%1.%2.%3-%4.wav").arg(stems[index], QString::number(chunk), kind, QString::number(rank));
                writeClip(*audio, box, QDir(clipFolder).filePath(clip));
            }
            rows.addRow({path, Cell(box.onsetS, 6), Cell(box.offsetS, 6), kind, chunk, rank,
                         Cell::exact(found.front().distance), Cell(result.neighbourBox(found.front().window).onsetS, 6),
                         found.size(), clip});
        };
        for (Index chunk = 0; chunk < std::ssize(chunks); ++chunk) {
            for (Index i = 0; i < std::ssize(chunks[chunk].motifs); ++i)
                add(chunk, "motif", i + 1, chunks[chunk].motifs[i]);
            for (Index i = 0; i < std::ssize(chunks[chunk].discords); ++i)
                add(chunk, "discord", i + 1, {&chunks[chunk].discords[i], 1});
        }
    };
    return mineEach(mining, mostMotifs,
                    {"file", "onset_s", "offset_s", "label", "chunk", "rank", "distance", "neighbour_onset_s",
                     "occurrences", "clip"},
                    addRows, context);
}

MinedTable detectCalls(const Mining& mining, double segmentS, const Context& context)
{
    const auto addRows = [&](Index index, std::span<const RecordingProfile> chunks, Table& rows) {
        const Recording& recording = mining.planned[index].recording;
        const double durationS = recording.info.durationS();
        const TimeGrid segments{0, segmentS};
        // A short remainder joins the last segment.
        std::vector<float> best(std::max<Index>(std::llround(durationS / segmentS), 1));
        const Index last = std::ssize(best) - 1;
        for (const RecordingProfile& result : chunks) {
            const std::vector<float> scores = callScores(result.plan.windowFrames, result.profile, result.scale);
            for (Index frame = 0; frame < std::ssize(scores); ++frame) {
                const Box box = result.frames->box(frame, 1);
                for (Index s = std::min(segments.cellAt(box.onsetS), last);
                     s <= std::min(segments.cellAt(box.offsetS), last); ++s)
                    best[s] = std::max(best[s], scores[frame]);
            }
        }
        for (Index s = 0; s <= last; ++s)
            rows.addRow({recording.path, Cell(segments.edge(static_cast<double>(s)), 6),
                         Cell(s == last ? durationS : segments.edge(static_cast<double>(s + 1)), 6),
                         best[s] >= callThreshold ? "call" : "no call", Cell(best[s], 6)});
    };
    return mineEach(mining, 0, {"file", "onset_s", "offset_s", "label", "score"}, addRows, context);
}

} // namespace refrain
