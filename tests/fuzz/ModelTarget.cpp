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

namespace refrain::test {
namespace {

const ProjectState& beepsProject()
{
    static const ProjectState project{
        .recordings = importRecordings({writeBeeps(scratchFile("beeps.wav", {}), 2000, 7)}).recordings};
    return project;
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
        Analysis analysis = analyse(beepsProject().recordings, parameters, {cache}).analysis;
        seeds << QByteArray::fromStdString(toBytes(analysis));
        if (analysis.hasUnitModel) {
            const std::map<Id, Labels> examples{{1, {{{1, 2, "a"}}, {{3, 4, "b"}}}}};
            analysis = nameFromExamples(analysis, beepsProject(), examples, {cache}).analysis;
            seeds << QByteArray::fromStdString(toBytes(analysis));
        }
    }
    return seeds;
}

void useModel(const QByteArray& bytes)
{
    ProjectState project = beepsProject();
    project.results["analysis"] = bytes;
    const std::shared_ptr<const Analysis> analysis = loadAnalysis(project);
    const Swatches swatches(project, analysis.get());
    foundUnits(*analysis);
    withTypeCount(*analysis, 2);
    summarise(*analysis, project, {});
    topicSpectraChart(*analysis, swatches);
    for (const RecordingTopics& result : analysis->recordings)
        topicsRows("a.wav", result);
    applyToWhole(*analysis, project.recordings.front(), {});
}

} // namespace

FuzzTarget modelTarget()
{
    return {"model", modelSeeds, useModel};
}

} // namespace refrain::test
