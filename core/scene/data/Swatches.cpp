#include "core/scene/data/Swatches.h"

#include "core/pipeline/topics/TopicRuns.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/project/NameTally.h"
#include "core/project/SpeciesSets.h"

#include <QSet>

namespace refrain {
namespace {

/// Returns the names in the sets that `counts` accepts, in the order in which they were first used, so that a new name
/// does not recolour the others.
QStringList namesByFirstUse(const ProjectState& project, const std::function<bool(const LabelSet&)>& counts)
{
    const NameTally uses = tallyNames(project, counts);
    QStringList names = uses.keys();
    std::sort(names.begin(), names.end(),
              [&](const QString& a, const QString& b) { return uses[a].firstLabel < uses[b].firstLabel; });
    return names;
}

/// Returns, for each name among the corrections, the model's name for the first unit that took it.
QHash<QString, QString> replacedNames(const ProjectState& project, qsizetype nameCount)
{
    QHash<QString, QString> replaced;
    for (const Recording& recording : project.recordings) {
        for (const ProjectLabel& label : *project.labels(SetKind::Corrections, recording.id)) {
            if (replaced.size() == nameCount)
                return replaced;
            if (label.name.isEmpty() || replaced.contains(label.name))
                continue;
            const ProjectLabel* unit = sameSoundIn(*project.labels(SetKind::ModelOutput, recording.id), label);
            replaced[label.name] = unit ? unit->name : QString();
        }
    }
    return replaced;
}

/// Returns the names of the themes. Songs and phrases have no colours, so that the themes stand out.
QStringList themeNamesIn(const ProjectState& project)
{
    QStringList names;
    for (const auto& [owner, labels] : project.labelLists)
        if (project.labelSet(owner.first)->kind == SetKind::Themes)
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
    for (Index k = 0; learnedTopics(analysis) && k < analysis->topics->model.topicCount(); ++k) {
        const bool grey = analysis->topics->isBackground[k] != 0;
        names_[topicUnitName(k)] = topics_.emplace_back(Swatch{used[grey]++, grey});
    }
    // A type keeps its colour when a person's label takes its letter.
    const bool typed = analysis && analysis->units && analysis->units->names.isEmpty();
    for (int type = 0; typed && type < typeCount(*analysis); ++type)
        names_[typeName(type)] = {type};
    // The names of a group share a lane, so they differ in colour. Each group starts from the clearest colours.
    const auto colour = [this](const QStringList& names, const QHash<QString, QString>& heirOf = {}) {
        QSet<int> taken;
        for (const QString& name : names)
            if (names_.contains(name) && !names_[name].grey)
                taken << names_[name].index;
        for (const QString& name : names) {
            if (const Swatch old = ofName(heirOf.value(name));
                !names_.contains(name) && !old.grey && !taken.contains(old.index)) {
                names_[name] = old;
                taken << old.index;
            }
        }
        int next = 0;
        for (const QString& name : names) {
            while (taken.contains(next))
                ++next;
            if (!names_.contains(name))
                names_[name] = {next++};
        }
    };
    const auto ofKind = [](SetKind kind) { return [kind](const LabelSet& set) { return set.kind == kind; }; };
    colour(speciesNames(project));
    // A type keeps its colour when the person names it.
    const QStringList corrected = namesByFirstUse(project, ofKind(SetKind::Corrections));
    QStringList found = tallyNames(project, ofKind(SetKind::FoundUnits)).keys();
    std::sort(found.begin(), found.end(), naturallyBefore);
    if (!corrected.isEmpty())
        colour(corrected + found, replacedNames(project, corrected.size()));
    colour(namesByFirstUse(
        project, [](const LabelSet& set) { return set.kind == SetKind::Own || set.kind == SetKind::CheckedSpecies; }));
    QStringList proposed = tallyNames(project, &LabelSet::holdsProposals).keys();
    std::sort(proposed.begin(), proposed.end(), naturallyBefore);
    colour(proposed);
    colour(themeNamesIn(project));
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

} // namespace refrain
