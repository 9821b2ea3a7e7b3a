#include "core/pipeline/model/AnalysisStore.h"

#include "core/pipeline/model/AnalysisCheck.h"
#include "core/project/LabelEdits.h"
#include "core/project/SpeciesSets.h"
#include "core/project/StructureSets.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto analysisName = "analysis";

} // namespace

void storeAnalysis(Project& project, const AnalysisRun& run)
{
    project.edit([&] {
        project.setResult(analysisName, QByteArray::fromStdString(toBytes(run.analysis)));
        storeFoundUnits(project, run.units);
    });
}

void storeFoundUnits(Project& project, const std::map<Id, Labels>& units)
{
    project.edit([&] {
        const LabelSet* known = foundUnitsSet(project.state());
        const Id set =
            known ? known->id
                  : project.put(LabelSet{.name = Tr::tr("Found units"), .fromModel = true, .source = analysisName});
        project.clearLabels(set);
        for (const auto& [recording, labels] : units)
            if (LabelChange change{set, recording, {}, withoutRejected(project.state(), recording, labels)};
                project.state().recording(recording))
                project.changeLabels(change);
    });
}

std::shared_ptr<const Analysis> loadAnalysis(const ProjectState& project)
{
    if (!project.results.contains(analysisName))
        return nullptr;
    const QByteArray bytes = project.results[analysisName];
    try {
        auto analysis = std::make_shared<const Analysis>(fromBytes<Analysis>({bytes.begin(), bytes.end()}));
        requireIntact(*analysis);
        return analysis;
    } catch (const Error&) {
        fail(
            Tr::tr("The model stored in this project is damaged. The labels are safe: analyse again for a new model."));
    }
}

const LabelSet* foundUnitsSet(const ProjectState& project)
{
    for (const LabelSet& set : project.labelSets)
        if (set.fromModel && set.source == analysisName)
            return &set;
    return nullptr;
}

const LabelSet* referenceSet(const ProjectState& project)
{
    for (const auto& [owner, labels] : project.labelLists)
        if (const LabelSet* set = project.labelSet(owner.first);
            !set->fromModel && !holdsStructure(*set) && !holdsSpecies(*set) && !labels->empty())
            return set;
    return nullptr;
}

} // namespace refrain
