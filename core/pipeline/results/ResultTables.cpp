#include "core/pipeline/results/ResultTables.h"

#include "core/base/Parallel.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/results/RecordingsTable.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace refrain {
namespace {

constexpr auto summaryName = "summary.json";

constexpr int resultDecimals = 6;

Table topicsTable(Index topicCount)
{
    return Table(QStringList{"file", "start_s", "end_s"} + numberedColumns("topic_", topicCount));
}

Table unitsTable()
{
    return Table({"file", "onset_s", "offset_s", "label", "low_hz", "high_hz", "confidence"});
}

template <class Numbers>
QJsonArray jsonNumbers(const Numbers& numbers)
{
    QJsonArray array;
    for (const double number : numbers)
        array << std::round(number * 1e6) / 1e6;
    return array;
}

} // namespace

QByteArray topicsHeader(Index topicCount)
{
    return topicsTable(topicCount).header();
}

QByteArray topicsRows(const QString& path, const RecordingTopics& result)
{
    constexpr Index chunkRows = 2048;
    const Cell file(path);
    const Table empty = topicsTable(result.mixtures.cols());
    QByteArrayList chunks(chunkCount(result.mixtures.rows(), chunkRows));
    const std::span<QByteArray> texts(chunks.data(), chunks.size());
    parallelChunks(result.mixtures.rows(), chunkRows, {}, [&](Index begin, Index end) {
        Table table = empty;
        Cell time; // A row mostly starts where the last one ended.
        double timeS = std::nan("");
        for (Index d = begin; d < end; ++d) {
            table.add(file);
            for (const auto [startS, endS] = result.span(d); const double edgeS : {startS, endS}) {
                if (edgeS != timeS)
                    time = Cell(timeS = edgeS, resultDecimals);
                table.add(time);
            }
            table.addNumbers(result.mixtures.row(d), resultDecimals).endRow();
        }
        texts[begin / chunkRows] = table.takeRows();
    });
    return chunks.join();
}

QByteArray unitsHeader()
{
    return unitsTable().header();
}

QByteArray unitsRows(const QString& path, const Labels& units)
{
    const Cell file(path);
    const auto number = [](std::optional<double> value) { return Cell(value, resultDecimals); };
    Table table = unitsTable();
    for (const ProjectLabel& unit : units)
        table.add(file).addRow({number(unit.onsetS), number(unit.offsetS), unit.name, number(unit.lowHz),
                                number(unit.highHz), number(unit.confidence)});
    return table.takeRows();
}

QJsonObject summarise(const Analysis& analysis, const ProjectState& project, const Timings& seconds)
{
    QJsonArray background;
    for (int k = 0; k < std::ssize(analysis.topics->isBackground); ++k)
        if (analysis.topics->isBackground[k])
            background << k;
    QJsonObject times;
    for (const auto& [stage, spent] : seconds.asKeyValueRange())
        times[stage] = std::round(spent * 1e4) / 1e4;
    QJsonObject summary{{"version", REFRAIN_VERSION},
                        {"settings", analysis.fitted.toJson()},
                        {"notes", QJsonArray::fromStringList(analysis.notes)},
                        {"skipped", QJsonArray::fromStringList(analysis.skipped)},
                        {"recordings", static_cast<qint64>(analysis.recordings.size())},
                        {"perplexity", analysis.topics->perplexity()},
                        {"vocabulary_mse", analysis.topics->vocabularyMse},
                        {"words", static_cast<qint64>(analysis.topics->wordCount())},
                        {"sweeps", static_cast<qint64>(analysis.topics->model.settings.sweeps)},
                        {"topic_shares", jsonNumbers(analysis.topics->model.shares())},
                        {"background_topics", background},
                        {"seconds", times}};
    if (const LabelSet* found = foundUnitsSet(project)) {
        qint64 units = 0;
        QSet<QString> types;
        for (const AnalysedRecording& analysed : analysis.recordings) {
            for (const ProjectLabel& unit : *project.labels(found->id, analysed.id)) {
                ++units;
                types << unit.name;
            }
        }
        summary["units"] = units;
        summary["types"] = types.size();
    }
    if (const LabelSet* labels = referenceSet(project)) {
        const MeanMixtures means = meanMixtures(analysis, project, labels->id);
        if (means.balancedAccuracy)
            summary["mean_mixtures"] = QJsonObject{{"all", jsonNumbers(means.all)},
                                                   {"units", jsonNumbers(means.units)},
                                                   {"background", jsonNumbers(means.background)},
                                                   {"balanced_accuracy_on_training_data", *means.balancedAccuracy}};
    }
    return summary;
}

void writeResults(const QString& folder, const Analysis& analysis, const ProjectState& project,
                  const QJsonObject& summary)
{
    QByteArray topics = topicsHeader(analysis.topics->model.topicCount()), units = unitsHeader();
    QByteArray recordings = recordingsTable().header;
    const LabelSet* found = foundUnitsSet(project);
    for (const AnalysedRecording& analysed : analysis.recordings) {
        if (const Recording* recording = project.recording(analysed.id)) {
            if (const RecordingTopics* result = analysis.topicsOf(analysed.id))
                topics += topicsRows(recording->path, *result);
            units += unitsRows(recording->path, *project.labels(found ? found->id : 0, recording->id));
            recordings += recordingsRow(*recording);
        }
    }
    const QDir place(folder);
    std::vector<std::pair<QString, QByteArray>> files = {
        {place.filePath("topics.csv"), topics},
        {place.filePath("units.csv"), units},
        {place.filePath(summaryName), QJsonDocument(summary).toJson()}};
    if (!holdsForeignTable(folder, recordingsTable()))
        files.emplace_back(place.filePath(recordingsTable().name), recordings);
    writeFiles(files);
}

void writeSummary(const QString& folder, const QJsonObject& summary)
{
    writeFile(QDir(folder).filePath(summaryName), QJsonDocument(summary).toJson());
}

} // namespace refrain
