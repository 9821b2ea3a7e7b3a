#include "core/pipeline/motifs/MotifMining.h"
#include "core/pipeline/model/FitSettings.h"

#include "core/audio/WavWriter.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/motifs/ProfileTables.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include "core/pipeline/common/FileNames.h"
#include <QDir>

namespace refrain {
namespace {

using TrackRows = std::function<QString(Index track, std::span<const RecordingProfile> chunks)>;

MinedTable mineEach(const Mining& mining, Index mostMotifs, const QByteArray& header, const TrackRows& rowsOf,
                    const Context& context)
{
    context.onStep(Tr::tr("Comparing every stretch with every other"));
    const Index count = std::ssize(mining.tracks);
    std::vector<QString> rows(count);
    MinedTable table{header, tryEach(count, context.task, [&](Index i) {
                         const auto& [recording, plan] = mining.tracks[i];
                         const Context own = context.part(0, count == 1 ? 1 : 0);
                         rows[i] = rowsOf(i, chunkProfiles(recording, plan, mining.chunkS, mostMotifs, own));
                     })};
    table.skipped.removeAll(QString());
    const bool allFailed = table.skipped.size() == count;
    table.skipped = mining.skipped + table.skipped;
    table.skipped.removeDuplicates();
    if (allFailed)
        fail(table.skipped.join('\n'));
    for (const QString& more : rows)
        table.csv += more.toUtf8();
    return table;
}

/// Recordings of one name in different folders are numbered, also where letter case alone tells them apart.
QStringList clipStems(const Mining& mining)
{
    QStringList stems;
    DistinctNames distinct;
    for (const Mining::Track& track : mining.tracks)
        stems << distinct.take(QFileInfo(track.recording.path).completeBaseName());
    return stems;
}

void writeClip(AudioFile& audio, double onsetS, double offsetS, const QString& path)
{
    const int rate = audio.info().sampleRate;
    std::vector<float> samples(std::llround((offsetS - onsetS) * rate));
    audio.read(std::llround(onsetS * rate), samples);
    writeWav(path, samples, rate);
}

} // namespace

Mining::Mining(std::span<const Recording> recordings, const ProfileSettings& settings, const Parameters& parameters,
               const std::shared_ptr<const Analysis>& analysis, double chunkSeconds, const Task& task)
    : tracks(recordings.size()), chunkS(chunkSeconds)
{
    requireChannel(recordings, parameters);
    skipped = tryEach(std::ssize(recordings), task, [&](Index i) {
        tracks[i] = {recordings[i],
                     planProfile(recordings.subspan(i, 1), settings, parameters, analysis, task.silent())};
    });
    skipped.removeAll(QString());
    std::erase_if(tracks, [](const Track& track) { return track.recording.id == 0; });
}

ProfileCost Mining::cost() const
{
    double pairs = 0;
    Index features = 0, pool = 1;
    for (const auto& [recording, plan] : tracks) {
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
    const auto rowsOf = [&](Index track, std::span<const RecordingProfile> chunks) {
        const auto& [recording, plan] = mining.tracks[track];
        std::optional<AudioFile> audio;
        if (!clipFolder.isEmpty())
            audio.emplace(recording.sound(), plan.fitted[keys::channel]);
        QString rows;
        const auto add = [&, &path = recording.path](Index chunk, const QString& kind, Index rank,
                                                     std::span<const Occurrence> found) {
            const RecordingProfile& result = chunks[chunk];
            const auto [onsetS, offsetS] = result.span(found.front().window);
            QString clip;
            if (audio) {
                clip =
                    QString("%1.%2.%3-%4.wav").arg(stems[track], QString::number(chunk), kind, QString::number(rank));
                writeClip(*audio, onsetS, offsetS, QDir(clipFolder).filePath(clip));
            }
            rows += csvLine({path, csvNumber(onsetS, 6), csvNumber(offsetS, 6), kind, QString::number(chunk),
                             QString::number(rank), exactNumber(found.front().distance),
                             csvNumber(result.neighbourSpan(found.front().window).first, 6),
                             QString::number(found.size()), clip});
        };
        for (Index chunk = 0; chunk < std::ssize(chunks); ++chunk) {
            for (Index i = 0; i < std::ssize(chunks[chunk].motifs); ++i)
                add(chunk, "motif", i + 1, chunks[chunk].motifs[i]);
            for (Index i = 0; i < std::ssize(chunks[chunk].discords); ++i)
                add(chunk, "discord", i + 1, {&chunks[chunk].discords[i], 1});
        }
        return rows;
    };
    return mineEach(mining, mostMotifs,
                    "file,onset_s,offset_s,label,chunk,rank,distance,neighbour_onset_s,occurrences,clip\n", rowsOf,
                    context);
}

MinedTable detectCalls(const Mining& mining, double segmentS, const Context& context)
{
    const auto rowsOf = [&](Index track, std::span<const RecordingProfile> chunks) {
        const Recording& recording = mining.tracks[track].recording;
        const double durationS = recording.info.durationS();
        const TimeGrid segments{0, segmentS};
        // A short remainder joins the last segment.
        std::vector<float> best(std::max<Index>(std::llround(durationS / segmentS), 1));
        const Index last = std::ssize(best) - 1;
        for (const RecordingProfile& result : chunks) {
            const std::vector<float> scores = callScores(result.plan.windowFrames, result.profile, result.scale);
            for (Index frame = 0; frame < std::ssize(scores); ++frame) {
                const auto [fromS, toS] = result.frames->span(frame, 1);
                for (Index s = std::min(segments.cellAt(fromS), last); s <= std::min(segments.cellAt(toS), last); ++s)
                    best[s] = std::max(best[s], scores[frame]);
            }
        }
        QString rows;
        for (Index s = 0; s <= last; ++s)
            rows += csvLine({recording.path, csvNumber(segments.edge(static_cast<double>(s)), 6),
                             csvNumber(s == last ? durationS : segments.edge(static_cast<double>(s + 1)), 6),
                             best[s] >= callThreshold ? "call" : "no call", csvNumber(best[s], 6)});
        return rows;
    };
    return mineEach(mining, 0, "file,onset_s,offset_s,label,score\n", rowsOf, context);
}

} // namespace refrain
