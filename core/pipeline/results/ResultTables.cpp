#include "core/pipeline/results/ResultTables.h"

#include "core/base/Parallel.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/results/RecordingsTable.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>

namespace refrain {
namespace {

constexpr auto summaryName = "summary.json";

void appendNumber(QByteArray& row, std::optional<double> value)
{
    row += ',';
    if (value)
        appendCsvNumber(row, *value, 6);
}

/// Shares are counts over a sum, so a few values fill the table. Their digits are made once and copied.
class ShareCells {
public:
    /// With its comma, in a fixed size so that a copy is one instruction.
    using Digits = std::array<char, 16>;

    /// Returns the cell's end. `place` has room for all the Digits.
    char* write(char* place, float share)
    {
        constexpr std::uint32_t mixer = 0x9e3779b9;
        Cell& cell = cells_[std::bit_cast<std::uint32_t>(share) * mixer >> 24];
        if (cell.size == 0 || cell.share != share) {
            QByteArray text;
            appendNumber(text, cell.share = share);
            cell.size = std::min<Index>(text.size(), std::ssize(cell.digits));
            std::copy_n(text.constData(), cell.size, cell.digits.data());
        }
        std::memcpy(place, cell.digits.data(), sizeof(Digits));
        return place + cell.size;
    }

private:
    struct Cell {
        float share = 0;
        Index size = 0;
        Digits digits{};
    };
    std::array<Cell, 256> cells_;
};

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
    QByteArray header = "file,start_s,end_s";
    for (Index k = 0; k < topicCount; ++k)
        header += ",topic_" + QByteArray::number(k);
    return header + '\n';
}

QByteArray topicsRows(const QString& path, const RecordingTopics& result)
{
    const QByteArray file = csvCell(path).toUtf8();
    constexpr Index chunkRows = 2048;
    QByteArrayList chunks(chunkCount(result.mixtures.rows(), chunkRows));
    const std::span<QByteArray> places(chunks.data(), chunks.size());
    parallelChunks(result.mixtures.rows(), chunkRows, {}, [&](Index begin, Index end) {
        QByteArray& rows = places[begin / chunkRows];
        ShareCells shares;
        std::vector<char> line((result.mixtures.cols() + 1) * sizeof(ShareCells::Digits));
        QByteArray timeCell; // A row mostly starts where the last one ended.
        double timeS = std::nan("");
        for (Index d = begin; d < end; ++d) {
            rows += file;
            for (const auto [startS, endS] = result.span(d); const double edgeS : {startS, endS}) {
                if (edgeS != timeS) {
                    timeCell.resize(0);
                    appendNumber(timeCell, timeS = edgeS);
                }
                rows += timeCell;
            }
            char* next = line.data();
            for (const float share : result.mixtures.row(d))
                next = shares.write(next, share);
            *next++ = '\n';
            rows.append(line.data(), next - line.data());
            if (d == begin)
                rows.reserve(rows.size() * (end - begin) * 3 / 2);
        }
    });
    return chunks.join();
}

QByteArray unitsHeader()
{
    return "file,onset_s,offset_s,label,low_hz,high_hz,confidence\n";
}

QByteArray unitsRows(const QString& path, const Labels& units)
{
    const QByteArray file = csvCell(path).toUtf8();
    QByteArray rows;
    for (const ProjectLabel& unit : units) {
        rows += file;
        appendNumber(rows, unit.onsetS);
        appendNumber(rows, unit.offsetS);
        rows += ',' + csvCell(unit.name).toUtf8();
        for (const std::optional<double>& value : {unit.lowHz, unit.highHz, unit.confidence})
            appendNumber(rows, value);
        rows += '\n';
    }
    return rows;
}

QJsonObject summarise(const Analysis& analysis, const ProjectState& project, const Timings& seconds)
{
    QJsonArray background;
    for (int k = 0; k < std::ssize(analysis.isBackground); ++k)
        if (analysis.isBackground[k])
            background << k;
    QJsonObject times;
    for (const auto& [stage, spent] : seconds.asKeyValueRange())
        times[stage] = std::round(spent * 1e4) / 1e4;
    QJsonObject summary{{"version", REFRAIN_VERSION},
                        {"settings", analysis.fitted.toJson()},
                        {"notes", QJsonArray::fromStringList(analysis.notes)},
                        {"skipped", QJsonArray::fromStringList(analysis.skipped)},
                        {"recordings", static_cast<qint64>(analysis.recordings.size())},
                        {"perplexity", analysis.perplexity()},
                        {"vocabulary_mse", analysis.vocabularyMse},
                        {"words", static_cast<qint64>(analysis.wordCount())},
                        {"sweeps", static_cast<qint64>(analysis.topics.settings.sweeps)},
                        {"topic_shares", jsonNumbers(analysis.topics.shares())},
                        {"background_topics", background},
                        {"seconds", times}};
    if (const LabelSet* found = foundUnitsSet(project)) {
        qint64 units = 0;
        QSet<QString> types;
        for (const RecordingTopics& result : analysis.recordings) {
            for (const ProjectLabel& unit : *project.labels(found->id, result.recording)) {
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
    QByteArray topics = topicsHeader(analysis.topics.topicCount()), units = unitsHeader();
    QByteArray recordings = recordingsTable().header;
    const LabelSet* found = foundUnitsSet(project);
    for (const RecordingTopics& result : analysis.recordings) {
        if (const Recording* recording = project.recording(result.recording)) {
            topics += topicsRows(recording->path, result);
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
