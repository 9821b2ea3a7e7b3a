#include "core/project/Format1.h"

#include "core/base/Error.h"
#include "core/project/LabelSet.h"
#include "core/project/Part.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace refrain::format1 {
namespace {

/// A unit as the model stored it.
struct StoredUnit {
    double onsetS = 0, offsetS = 0;
    float lowHz = 0, highHz = 0, confidence = 0, certainty = 0;
    int example = 0, leaf = 0, name = 0;

    void serialise(auto& a)
    {
        a("onset_s", onsetS, "offset_s", offsetS, "low_hz", lowHz, "high_hz", highHz, "confidence", confidence,
          "example", example, "leaf", leaf, "name", name, "certainty", certainty);
    }
};

struct StoredMerge {
    int kept = 0, absorbed = 0;
    float separation = 0;

    void serialise(auto& a) { a("kept", kept, "absorbed", absorbed, "separation", separation); }
};

struct StoredPerplexity {
    qint64 sweep = 0;
    double perplexity = 0;

    void serialise(auto& a) { a("sweep", sweep, "perplexity", perplexity); }
};

struct StoredRecording {
    Id id = 0;
    double durationS = 0;

    void serialise(auto& a) { a("id", id, "duration_s", durationS); }
};

/// Format 1 kept an analysis as one block of values without names. This reads them in their order, and writes version
/// 1 of each part. It uses none of the product's types, so that those are free to change.
class AnalysisBlock {
public:
    QMap<QString, QByteArray> parts;
    std::map<Id, std::vector<StoredUnit>> units;
    QStringList exampleNames;

    explicit AnalysisBlock(const QByteArray& block)
    {
        reader_.unread = {block.begin(), block.end()};
        QCborMap record{{"requested", settings()},
                        {"fitted", settings()},
                        {"notes", next<QStringList>()},
                        {"skipped", next<QStringList>()},
                        {"made_by", "0.1.0"}};
        parts["topic_model"] = packPart({"topic_model", 1}, topicModel());
        record[QLatin1String("recordings")] = recordings();
        const bool hasUnitModel = read<bool>();
        record[QLatin1String("detects_units")] = hasUnitModel;
        parts["analysis"] = packPart({"analysis", 1}, record);

        const QCborMap model = unitModel();
        exampleNames = read<QStringList>();
        reader_.expectEnd();
        if (!hasUnitModel)
            return;
        qint64 examples = 0;
        for (const auto& [id, found] : units) {
            parts[QString("units/%1").arg(id)] = packPart({"recording_units", 1}, {{"units", cbor::encode(found)}});
            examples += std::ranges::count_if(found, [](const StoredUnit& unit) { return unit.example >= 0; });
        }
        parts["unit_model"] = packPart(
            {"unit_model", 1}, {{"model", model}, {"names", cbor::encode(exampleNames)}, {"example_count", examples}});
    }

private:
    template <class T>
    T read()
    {
        T value{};
        reader_(value);
        return value;
    }

    // The elements of a braced list are evaluated in order, so the maps below read as the block is laid out.
    template <class T>
    QCborValue next()
    {
        return cbor::encode(read<T>());
    }

    template <class T>
    QCborMap fields(std::initializer_list<const char*> names, QCborMap map = {})
    {
        for (const char* name : names)
            map[QLatin1String(name)] = next<T>();
        return map;
    }

    QCborMap settings()
    {
        QJsonObject json = QJsonDocument::fromJson(read<QString>().toUtf8()).object();
        json["other_voices"] = "none";
        json["set_noise_aside"] = false;
        return QCborMap::fromJsonObject(json);
    }

    QCborMap grid() { return fields<double>({"start_s", "step_s"}); }
    QCborMap pca() { return {{"mean", next<Floats>()}, {"components", next<Matrix>()}, {"variances", next<Floats>()}}; }

    QCborMap topicModel()
    {
        return {{"vocabulary", QCborMap{{"subspace", pca()}, {"centroids", next<Matrix>()}}},
                {"vocabulary_mse", next<double>()},
                {"model", QCborMap{{"settings", QCborMap{{"topics", next<qint64>()},
                                                         {"alpha", next<float>()},
                                                         {"beta", next<float>()},
                                                         {"gamma", next<float>()},
                                                         {"radius", next<qint64>()},
                                                         {"sweeps", next<qint64>()},
                                                         {"seed", next<qint64>()},
                                                         {"has_silent_word", next<bool>()}}},
                                   {"word_counts", next<Matrix>()},
                                   {"curve", next<std::vector<StoredPerplexity>>()}}},
                {"spectra", next<Matrix>()},
                {"spectrum_hz", next<Floats>()},
                {"is_background", next<std::vector<std::uint8_t>>()}};
    }

    QCborValue recordings()
    {
        std::vector<StoredRecording> list;
        for (auto left = read<quint64>(); left > 0; --left) {
            const auto [id, durationS] = list.emplace_back(read<StoredRecording>());
            parts[QString("topics/%1").arg(id)] =
                packPart({"recording_topics", 1}, {{"recording", id},
                                                   {"duration_s", durationS},
                                                   {"frame_grid", grid()},
                                                   {"words", next<std::vector<std::int32_t>>()},
                                                   {"word_topics", next<std::vector<std::uint8_t>>()},
                                                   {"document_grid", grid()},
                                                   {"mixtures", next<Matrix>()}});
            units[id] = read<std::vector<StoredUnit>>();
        }
        return cbor::encode(list);
    }

    QCborMap unitSettings()
    {
        QCborMap foreground = fields<int>({"sample_rate"});
        foreground = fields<double>({"window_s", "hop_s", "min_hz", "max_hz"}, foreground);
        foreground = fields<int>({"bands"}, foreground);
        foreground = fields<double>({"noise_window_s", "noise_quantile", "click_s"}, foreground);
        QCborMap detector{{"margin_db", next<float>()}, {"discount_swell", next<bool>()}};
        detector = fields<double>({"smoothing_s", "fill_s"}, detector);
        detector = fields<float>({"loud_db", "chorus_db"}, detector);
        detector = fields<double>({"context_s"}, detector);
        detector =
            fields<float>({"edge_db", "edge_share", "edge_drop_db", "peak_db", "least_db_s", "echo_share"}, detector);
        detector = fields<double>({"shortest_s", "bridge_s"}, detector);
        detector = fields<float>({"dip_db"}, detector);
        detector = fields<double>({"fragment_gap_s", "padding_s"}, detector);
        detector[QLatin1String("masks_noise")] = false;
        detector[QLatin1String("sets_noise_aside")] = false;
        read<int>(); // How many neighbours a unit was averaged with. It is now typed by its own sound.
        return {{"foreground", foreground},
                {"detector", detector},
                {"type_separation", next<float>()},
                {"doubtful_separation", 0.0}};
    }

    QCborMap unitModel()
    {
        return {{"settings", unitSettings()},
                {"space", QCborMap{{"scales", next<Floats>()}, {"pca", pca()}}},
                {"tree", QCborMap{{"whitening", next<Matrix>()},
                                  {"centres", next<Matrix>()},
                                  {"sizes", next<std::vector<int>>()},
                                  {"merges", next<std::vector<StoredMerge>>()}}},
                {"classifier", fields<Matrix>({"examples", "weights"})}};
    }

    using Floats = std::vector<float>;
    BinaryReader reader_;
};

/// Format 1 had no set of corrections: approved units went to the ticked set, which Refrain began as "My labels".
void chooseCorrections(ProjectState& project)
{
    const auto holdsApproval = [&](const LabelSet& set) {
        return std::ranges::any_of(project.recordings, [&](const Recording& recording) {
            const auto units = project.labels(SetKind::FoundUnits, recording.id);
            return std::ranges::any_of(*project.labels(set.id, recording.id), [&](const Box& label) {
                const Box* unit = sameSoundIn(*units, label);
                return unit && *unit == label;
            });
        });
    };
    // In both languages of format 1. A second "My labels" got a number.
    const auto beganByItself = [](const LabelSet& set) {
        return set.name.startsWith("My labels") || set.name.startsWith("Mis etiquetas");
    };
    const Id ticked = project.settings.value("active_label_set").toInteger();
    const Id blind = project.settings.value("blind").toInteger();
    const Id consensus = project.settings.value("settling")["consensus"].toInteger();
    LabelSet* best = nullptr;
    int bestRank = 0;
    for (LabelSet& set : project.labelSets) {
        if (set.kind != SetKind::Own || set.id == blind || set.id == consensus)
            continue;
        const bool approves = holdsApproval(set), isTicked = set.id == ticked;
        const int rank = beganByItself(set) ? 2 + 2 * approves + isTicked : (approves && isTicked ? 3 : 0);
        if (rank > bestRank) {
            best = &set;
            bestRank = rank;
        }
    }
    if (best)
        best->kind = SetKind::Corrections;
}

/// Format 1 took a rejected unit out of the found units. This returns the model's output with those put back.
Labels withRejectedUnits(Labels output, const Labels& rejections, const AnalysisBlock& analysis, Id recording,
                         const std::map<int, QString>& leafNames)
{
    const Labels kept = output;
    const auto stored = analysis.units.find(recording);
    if (stored == analysis.units.end())
        return output;
    for (const StoredUnit& unit : stored->second) {
        const Box box{unit.onsetS, unit.offsetS, std::round(unit.lowHz), std::round(unit.highHz)};
        const ProjectLabel* rejection = sameSoundIn(rejections, box);
        if (!rejection || sameSoundIn(kept, box))
            continue;
        if (const QString name = analysis.exampleNames.value(unit.name); name.isEmpty())
            output.push_back(
                {{box, leafNames.contains(unit.leaf) ? leafNames.at(unit.leaf) : rejection->name}, 0, unit.confidence});
        else if (name.compare("noise", Qt::CaseInsensitive) != 0)
            output.push_back({{box, name}, 0, unit.confidence * unit.certainty});
    }
    // Units that are runs of one topic were stored only as labels.
    for (const ProjectLabel& rejection : rejections)
        if (stored->second.empty() && rejection.name.startsWith("topic ") && !sameSoundIn(kept, rejection))
            output.push_back({{rejection, rejection.name}, 0, rejection.confidence});
    return output;
}

/// Moves the found units to a set of the model's output, and records what the model learned from.
void separateModelOutput(ProjectState& project, const AnalysisBlock* analysis, QMap<QString, Id>& lastIds)
{
    const Id found = project.labelSet(SetKind::FoundUnits)->id;
    LabelSet model{.id = ++lastIds["label_sets"],
                   .name = project.unusedSetName(defaultSetName(SetKind::ModelOutput)),
                   .kind = SetKind::ModelOutput};
    std::map<int, QString> leafNames;
    for (const Recording& recording : project.recordings) {
        if (!analysis || !analysis->units.contains(recording.id))
            continue;
        model.provenance.learnedFrom << recording.id;
        for (const StoredUnit& unit : analysis->units.at(recording.id)) {
            if (unit.example >= 0)
                model.provenance.examples[recording.id] << Box{unit.onsetS, unit.offsetS};
            if (const ProjectLabel* label =
                    sameSoundIn(*project.labels(found, recording.id), {unit.onsetS, unit.offsetS}))
                leafNames[unit.leaf] = label->name;
        }
    }
    for (const Recording& recording : project.recordings) {
        Labels output = *project.labels(found, recording.id);
        if (analysis)
            output = withRejectedUnits(std::move(output), *project.labels(SetKind::Rejections, recording.id), *analysis,
                                       recording.id, leafNames);
        for (ProjectLabel& label : output)
            label.id = label.id ? label.id : ++lastIds["labels"];
        std::ranges::sort(output, startsEarlier);
        if (!output.empty())
            project.labelLists[{model.id, recording.id}] = std::make_shared<const Labels>(std::move(output));
    }
    project.labelSets.push_back(std::move(model));
}

} // namespace

std::vector<LabelSet> readSets(Database& database)
{
    const QMap<QString, SetKind> kinds = {{"analysis", SetKind::FoundUnits},
                                          {"rejected", SetKind::Rejections},
                                          {"archive", SetKind::ArchiveResults},
                                          {"species:found", SetKind::FoundSpecies},
                                          {"species:checked", SetKind::CheckedSpecies},
                                          {"species:reviewed", SetKind::ReviewedSpecies},
                                          {"structure:songs", SetKind::Songs},
                                          {"structure:themes", SetKind::Themes},
                                          {"structure:phrases", SetKind::Phrases}};
    std::vector<LabelSet> sets;
    for (QSqlQuery& row = database.run("SELECT * FROM label_sets ORDER BY id"); database.next(row);) {
        // People's sets had the suffix of their label files as their source, or none.
        const QString source = row.value(4).toString();
        const bool special = row.value(3).toBool() || source.contains(':');
        const SetKind kind = special ? kinds.value(source, SetKind::Own) : SetKind::Own;
        sets.push_back({row.value(0).toLongLong(),
                        row.value(1).toString(),
                        row.value(2).toString(),
                        kind,
                        {.file = kind == SetKind::Own ? source : QString()},
                        QJsonDocument::fromJson(row.value(5).toByteArray())[0].toVariant().toStringList(),
                        row.value(6).toString()});
    }
    return sets;
}

void upgrade(ProjectState& project, QMap<QString, Id>& lastIds)
{
    std::optional<AnalysisBlock> analysis;
    try {
        if (project.results.contains("analysis"))
            project.results.insert(analysis.emplace(project.results.value("analysis")).parts);
    } catch (const Error&) { // The damaged block stays, to be reported when it is loaded. The labels open.
    }
    chooseCorrections(project);
    if (project.labelSet(SetKind::FoundUnits))
        separateModelOutput(project, analysis ? &*analysis : nullptr, lastIds);
}

} // namespace refrain::format1
