#include "core/pipeline/species/SpeciesStore.h"

#include "core/base/Checksum.h"
#include "core/project/SpeciesSets.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto speciesSettingsKey = "species_settings";
constexpr auto speciesFolderKey = "species_folder";

template <class Result>
QByteArray sealedResult(const Result& result)
{
    return QByteArray::fromStdString(sealed(toBytes(result)));
}

template <class Result>
Result unsealedResult(const ProjectState& project, const char* name)
{
    const QByteArray bytes = project.results.value(name);
    if (bytes.isEmpty())
        return {};
    const auto content = unsealed({bytes.begin(), bytes.end()});
    if (!content)
        fail(Tr::tr("The project's species results are damaged. Train again to replace them."));
    return fromBytes<Result>(*content);
}

} // namespace

SpeciesSettings storedSpeciesSettings(const ProjectState& project)
{
    SpeciesSettings settings;
    settings.load(project.settings[speciesSettingsKey].toObject());
    return settings;
}

void storeSpeciesSettings(Project& project, const SpeciesSettings& settings)
{
    project.setSetting(speciesSettingsKey, settings.toJson());
}

QString storedSpeciesFolder(const ProjectState& project)
{
    return project.settings[speciesFolderKey].toString();
}

PackedSpecies::PackedSpecies(const SpeciesModel& source, const SpeciesMap& sourceMap, QString sourceFolder)
    : species(source.species.begin(), source.species.end()), model(source.toFile()),
      map(sourceMap.points.empty() ? QByteArray() : sealedResult(sourceMap)), folder(std::move(sourceFolder))
{
}

void storeSpeciesModel(Project& project, const PackedSpecies& packed)
{
    project.edit([&] {
        project.setResult(speciesModelName, packed.model);
        project.setResult(speciesMapName, packed.map);
        project.setResult(speciesEvaluationName, {});
        project.setSetting(speciesFolderKey, packed.folder);
        setSpeciesNames(project, packed.species);
    });
}

void storeSpeciesEvaluation(Project& project, const SpeciesEvaluation& evaluation)
{
    project.setResult(speciesEvaluationName, sealedResult(evaluation));
}

SpeciesModel storedSpeciesModel(const ProjectState& project)
{
    if (!project.results.contains(speciesModelName))
        fail(Tr::tr("The project has no species model yet. Train one in the Species panel."));
    return SpeciesModel::fromFile(project.results[speciesModelName], Tr::tr("The project's species model"));
}

SpeciesMap storedSpeciesMap(const ProjectState& project)
{
    return unsealedResult<SpeciesMap>(project, speciesMapName);
}

SpeciesEvaluation storedSpeciesEvaluation(const ProjectState& project)
{
    return unsealedResult<SpeciesEvaluation>(project, speciesEvaluationName);
}

void storeDetections(Project& project, const std::map<Id, Labels>& found)
{
    project.edit([&] {
        const Id set = project.ensureSet(SetKind::FoundSpecies);
        for (const auto& [recording, labels] : found) {
            const ProjectState& state = project.state();
            if (!state.recording(recording))
                continue;
            LabelChange change{set, recording, *state.labels(set, recording), labels};
            for (const SetKind judged : {SetKind::ReviewedSpecies, SetKind::CheckedSpecies})
                change.added = withoutDetections(std::move(change.added), *state.labels(judged, recording));
            project.changeLabels(change);
        }
    });
}

QByteArray detectionsFile(const ProjectState& project, DetectionFormat format)
{
    QStringList species = speciesNames(project);
    species.removeIf(meansNoCall);
    DetectionTable table(format, species);
    QByteArray text = table.begin();
    for (const Recording& recording : project.recordings) {
        Labels labels = *project.labels(SetKind::CheckedSpecies, recording.id);
        for (ProjectLabel& label : labels)
            label.confidence = 1;
        const Labels waiting = withoutDetections(*project.labels(SetKind::FoundSpecies, recording.id), labels);
        labels.insert(labels.end(), waiting.begin(), waiting.end());
        std::ranges::stable_sort(labels, {}, &ProjectLabel::onsetS);
        text += table.add(recording, {0, windowCount(recording.info), std::move(labels)});
    }
    return text + table.end();
}

} // namespace refrain
