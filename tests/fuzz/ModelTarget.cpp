#include "core/base/Checksum.h"
#include "core/base/Serialise.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/results/ResultTables.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/scene/charts/TopicCharts.h"
#include "core/scene/data/Swatches.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Beeps.h"

#include <QTemporaryDir>

namespace refrain::test {
namespace {

const ProjectState& beepsProject()
{
    static const ProjectState project{
        .recordings = importRecordings({writeBeeps(scratchFile("beeps.wav", {}), 2000, 7)}).recordings};
    return project;
}

/// Returns the names and the contents of an analysis's parts, without the checksums that would catch every change.
QByteArray unsealedParts(const AnalysisRun& run)
{
    const QTemporaryDir folder;
    Project project(folder.filePath("p.refrain"));
    storeAnalysis(project, run);
    std::vector<std::string> parts;
    for (const auto& [name, bytes] : project.state().results.asKeyValueRange())
        parts.insert(parts.end(), {name.toStdString(), std::string(*verifiedContents(bytes.toStdString()))});
    return QByteArray::fromStdString(toBytes(parts));
}

/// As small as models come, so that a change is likely to hit more than one of many numbers.
QByteArrayList modelSeeds()
{
    QByteArrayList seeds;
    Cache cache(0, {});
    for (const char* preset : {"bergamaschi2018", "humpback"}) {
        Parameters parameters(preset);
        for (const auto& [name, value] : {std::pair("sample_rate", 2000),
                                          {"max_hz", 400},
                                          {"bands", 8},
                                          {"vocabulary_size", 4},
                                          {"topics", 2},
                                          {"sweeps", 3}})
            parameters.set(name, value);
        const AnalysisRun run = analyse(beepsProject().recordings, parameters, {cache});
        seeds << unsealedParts(run);
        if (run.analysis.units) {
            const std::map<Id, Labels> examples{{1, {{{1, 2, "a"}}, {{3, 4, "b"}}}}};
            seeds << unsealedParts(nameFromExamples(run.analysis, beepsProject(), examples, {cache}));
        }
    }
    return seeds;
}

void useModel(const QByteArray& bytes)
{
    ProjectState project = beepsProject();
    const auto parts = fromBytes<std::vector<std::string>>(bytes.toStdString());
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2)
        project.results[QString::fromStdString(parts[i])] = QByteArray::fromStdString(withChecksum(parts[i + 1]));
    const std::shared_ptr<const Analysis> analysis = loadAnalysis(project);
    if (!analysis)
        return;
    const Swatches swatches(project, analysis.get());
    foundUnits(*analysis);
    if (analysis->units)
        withTypeCount(*analysis, 2);
    if (analysis->topics) {
        summarise(*analysis, project, {});
        topicSpectraChart(*analysis, swatches);
    }
    for (const RecordingTopics* result : analysis->allTopics())
        topicsRows("a.wav", *result);
    applyToWhole(modelAlone(*analysis), project.recordings.front(), {});
}

} // namespace

FuzzTarget modelTarget()
{
    return {"model", modelSeeds, useModel};
}

} // namespace refrain::test
