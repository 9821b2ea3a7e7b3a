#include "core/scene/data/Swatches.h"

#include "core/pipeline/topics/TopicRuns.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/project/NameTally.h"
#include "core/project/SpeciesSets.h"
#include "core/project/StructureSets.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// The names of people's or of models' labels. People's come in the order in which they were first used, so
/// that a new name does not recolour the others.
QStringList namesInOrder(const ProjectState& project, bool fromModel)
{
    const NameTally uses =
        tallyNames(project, [&](const LabelSet& set) { return set.fromModel == fromModel && !holdsStructure(set); });
    QStringList names = uses.keys();
    std::sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        return fromModel ? naturallyBefore(a, b) : uses[a].firstLabel < uses[b].firstLabel;
    });
    return names;
}

/// Songs and phrases have no colours, so that the themes stand out.
QStringList themeNamesIn(const ProjectState& project)
{
    QStringList names;
    for (const auto& [owner, labels] : project.labelLists)
        if (project.labelSet(owner.first)->source == themesSource)
            for (const ProjectLabel& label : *labels)
                names << label.name;
    names.removeDuplicates();
    std::stable_sort(names.begin(), names.end(), naturallyBefore);
    return names;
}

} // namespace

Swatches::Swatches(const ProjectState& project, const Analysis* analysis)
{
    int used[2] = {};
    for (Index k = 0; analysis && k < analysis->topics.topicCount(); ++k) {
        const bool grey = analysis->isBackground[k] != 0;
        names_[topicUnitName(k)] = topics_.emplace_back(Swatch{used[grey]++, grey});
    }
    // A type keeps its colour when a person's label takes its letter.
    const bool typed = analysis && analysis->hasUnitModel && analysis->exampleNames.isEmpty();
    for (int type = 0; typed && type < typeCount(*analysis); ++type)
        names_[typeName(type)] = {type};
    // Each group starts from the clearest colours, since they lie in different lanes.
    for (const QStringList& names :
         {speciesNames(project), namesInOrder(project, false), namesInOrder(project, true), themeNamesIn(project)}) {
        int next = 0;
        for (const QString& name : names)
            if (!names_.contains(name))
                names_[name] = {next++};
    }
}

std::vector<LegendEntry> Swatches::topicLegend() const
{
    std::vector<LegendEntry> legend;
    for (const bool grey : {false, true})
        for (int k = 0; k < std::ssize(topics_); ++k)
            if (topics_[k].grey == grey)
                legend.push_back({topicTitle(k, grey), topics_[k], k});
    return legend;
}

Swatches Swatches::inGreys() const
{
    Swatches printed = *this;
    printed.plain_.printedGrey = 0;
    for (Swatch& name : printed.names_)
        name.printedGrey = name.grey ? 210 : name.index * 67 % 175;
    return printed;
}

QString topicTitle(int topic, bool isBackground)
{
    return (isBackground ? Tr::tr("Topic %1 (background)") : Tr::tr("Topic %1")).arg(topic);
}

} // namespace refrain
