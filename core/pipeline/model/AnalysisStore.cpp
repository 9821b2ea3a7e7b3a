#include "core/pipeline/model/AnalysisStore.h"

#include "core/pipeline/model/AnalysisCheck.h"
#include "core/project/Part.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto recordName = "analysis", topicModelName = "topic_model", unitModelName = "unit_model";
constexpr auto topicsPrefix = "topics/", unitsPrefix = "units/";

QMap<QString, QByteArray> partsOf(const Analysis& analysis)
{
    QMap<QString, QByteArray> parts = analysis.storedTopics;
    const auto add = [&](const QString& name, const auto& part) {
        if (!parts.contains(name))
            parts[name] = toPart(part);
    };
    add(recordName, static_cast<const AnalysisRecord&>(analysis));
    if (analysis.topics)
        add(topicModelName, *analysis.topics);
    if (analysis.units)
        add(unitModelName, *analysis.units);
    for (const auto& [id, topics] : analysis.recordingTopics)
        add(topicsPrefix + QString::number(id), *topics);
    for (const auto& [id, units] : analysis.recordingUnits)
        add(unitsPrefix + QString::number(id), *units);
    return parts;
}

Provenance provenanceOf(const Analysis& analysis)
{
    Provenance provenance{.examplesFrom = analysis.units ? analysis.units->examplesFrom : QString()};
    for (const AnalysedRecording& recording : analysis.recordings)
        provenance.learnedFrom << recording.id;
    for (const auto& [id, found] : analysis.recordingUnits)
        for (const TypedUnit& typed : found->units)
            if (typed.unit.exampleName >= 0)
                provenance.examples[id] << Box{typed.unit.onsetS, typed.unit.offsetS};
    return provenance;
}

/// Returns the change from one output to the next. Where only names differ, as after a change in the number of types,
/// the units keep their ids and only the renamed ones are written.
LabelChange changeOfOutput(Id set, Id recording, const Labels& before, Labels after)
{
    std::ranges::stable_sort(after, startsEarlier);
    if (!std::ranges::equal(before, after, std::equal_to<Box>()))
        return {set, recording, before, std::move(after)};
    LabelChange change{set, recording};
    for (std::size_t i = 0; i < after.size(); ++i) {
        after[i].id = before[i].id;
        if (after[i] != before[i])
            change.added.push_back(std::move(after[i]));
    }
    return change;
}

/// Returns the run's units, each with its channel if its recording has several.
std::map<Id, Labels> unitsOnChannels(const AnalysisRun& run, const ProjectState& project)
{
    std::map<Id, Labels> units = run.units;
    const int wanted = run.analysis.fitted[keys::channel];
    for (auto& [id, labels] : units)
        if (const Recording* recording = project.recording(id);
            recording && recording->info.channels > 1 && wanted != mixedChannels)
            for (ProjectLabel& label : labels)
                label.channel = recording->info.channelFor(wanted);
    return units;
}

/// Returns a stored part once `check` has passed it. One that is missing or damaged is left empty.
template <class Part, class Check>
std::optional<Part> loadPart(const ProjectState& project, const QString& name, Check check)
{
    try {
        Part part = fromPart<Part>(project.results.value(name));
        check(part);
        return part;
    } catch (const LaterVersion&) {
        throw;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Returns whether every part of the topics that the project holds could be loaded.
bool loadTopics(Analysis& analysis, const ProjectState& project, const Analysis* previous)
{
    const auto isUnchanged = [&](const QString& name) {
        return previous && previous->storedTopics.contains(name) &&
               previous->storedTopics[name].isSharedWith(project.results.value(name));
    };
    analysis.topics = loadPart<LearnedTopics>(project, topicModelName,
                                              [&](const LearnedTopics& topics) { checkPart(topics, analysis.fitted); });
    if (!analysis.topics)
        return !project.results.contains(topicModelName);
    analysis.storedTopics[topicModelName] = project.results[topicModelName];

    bool whole = true;
    for (const AnalysedRecording& recording : analysis.recordings) {
        const QString name = topicsPrefix + QString::number(recording.id);
        if (!project.results.contains(name))
            continue;
        if (isUnchanged(topicModelName) && isUnchanged(name)) {
            analysis.recordingTopics[recording.id] = previous->recordingTopics.at(recording.id);
        } else if (auto topics = loadPart<RecordingTopics>(
                       project, name, [&](const RecordingTopics& part) { checkPart(part, *analysis.topics); })) {
            analysis.recordingTopics[recording.id] = std::make_shared<const RecordingTopics>(std::move(*topics));
        } else {
            whole = false;
            continue;
        }
        analysis.storedTopics[name] = project.results[name];
    }
    return whole;
}

/// Returns whether the unit model and the units of every recording could be loaded. If not, none of them is kept.
bool loadUnits(Analysis& analysis, const ProjectState& project)
{
    auto model = loadPart<LearnedUnits>(project, unitModelName,
                                        [&](const LearnedUnits& units) { checkPart(units, analysis.fitted); });
    if (!model)
        return false;
    std::map<Id, std::shared_ptr<const RecordingUnits>> found;
    for (const AnalysedRecording& recording : analysis.recordings) {
        auto units = loadPart<RecordingUnits>(project, unitsPrefix + QString::number(recording.id),
                                              [&](const RecordingUnits& part) { checkPart(part, *model); });
        if (!units)
            return false;
        found[recording.id] = std::make_shared<const RecordingUnits>(std::move(*units));
    }
    analysis.units = std::move(model);
    analysis.recordingUnits = std::move(found);
    return true;
}

} // namespace

void storeAnalysis(Project& project, const AnalysisRun& run)
{
    const QMap<QString, QByteArray> parts = partsOf(run.analysis);
    project.edit([&] {
        for (const QString& name : project.state().results.keys())
            if (!parts.contains(name) && (name == topicModelName || name == unitModelName ||
                                          name.startsWith(topicsPrefix) || name.startsWith(unitsPrefix)))
                project.setResult(name, {});
        for (const auto& [name, bytes] : parts.asKeyValueRange())
            project.setResult(name, bytes);
        storeFoundUnits(project, unitsOnChannels(run, project.state()), provenanceOf(run.analysis));
    });
}

void forgetAnalysisOf(Project& project, Id recording)
{
    auto record = loadPart<AnalysisRecord>(project.state(), recordName, [](const AnalysisRecord&) {});
    if (!record || !record->covers(recording))
        return;
    std::erase_if(record->recordings, [&](const AnalysedRecording& one) { return one.id == recording; });
    project.edit([&] {
        project.setResult(recordName, record->recordings.empty() ? QByteArray() : toPart(*record));
        for (const char* prefix : {topicsPrefix, unitsPrefix})
            project.setResult(prefix + QString::number(recording), {});
    });
}

void storeFoundUnits(Project& project, const std::map<Id, Labels>& units, const Provenance& provenance)
{
    project.edit([&] {
        project.ensureSet(SetKind::FoundUnits);
        LabelSet output = *project.state().labelSet(project.ensureSet(SetKind::ModelOutput));
        if (std::exchange(output.provenance, provenance) != provenance)
            project.put(output);
        for (const Recording& recording : project.state().recordings) {
            const auto found = units.find(recording.id);
            if (LabelChange change =
                    changeOfOutput(output.id, recording.id, *project.state().labels(output.id, recording.id),
                                   found == units.end() ? Labels() : found->second);
                !change.removed.empty() || !change.added.empty())
                project.changeLabels(change);
        }
    });
}

std::shared_ptr<const Analysis> loadAnalysis(const ProjectState& project, QStringList* damage, const Analysis* previous)
{
    if (!project.results.contains(recordName))
        return nullptr;
    const auto report = [damage](const QString& message) { damage ? damage->append(message) : fail(message); };
    const auto record =
        loadPart<AnalysisRecord>(project, recordName, [](const AnalysisRecord& part) { checkPart(part); });
    if (!record) {
        report(
            Tr::tr("The model stored in this project is damaged. The labels are safe: analyse again for a new model."));
        return nullptr;
    }
    auto analysis = std::make_shared<Analysis>(Analysis{*record});
    if (!loadTopics(*analysis, project, previous))
        report(Tr::tr("The topics stored in this project are damaged. The units and labels are safe: analyse again "
                      "for new topics."));
    if (analysis->detectsUnits && !loadUnits(*analysis, project))
        report(Tr::tr("The unit model stored in this project is damaged. The labels are safe: analyse again for a new "
                      "model."));
    return analysis;
}

std::shared_ptr<const Analysis> loadUnitsAlone(const ProjectState& project)
{
    ProjectState parts{.results = project.results};
    parts.results.remove(topicModelName);
    QStringList damage;
    return loadAnalysis(parts, &damage);
}

const LabelSet* referenceSet(const ProjectState& project)
{
    for (const SetKind kind : {SetKind::Own, SetKind::Corrections})
        for (const auto& [owner, labels] : project.labelLists)
            if (const LabelSet* set = project.labelSet(owner.first); set->kind == kind && !labels->empty())
                return set;
    return nullptr;
}

} // namespace refrain
