#include "core/project/SpeciesSets.h"

#include "core/text/Text.h"

#include <QJsonArray>

#include <array>
#include <set>

namespace refrain {
namespace {

constexpr auto speciesNamesKey = "species_names";

QLatin1String sourceOf(SpeciesSet kind)
{
    constexpr std::array sources{"species:found", "species:checked", "species:reviewed"};
    return QLatin1String(sources[static_cast<int>(kind)]);
}

} // namespace

bool holdsSpecies(const LabelSet& set)
{
    return set.source.startsWith(QLatin1String("species:"));
}

bool holdsSpecies(const LabelSet& set, SpeciesSet kind)
{
    return set.source == sourceOf(kind);
}

const LabelSet* findSpeciesSet(const ProjectState& project, SpeciesSet kind)
{
    const auto found = std::ranges::find(project.labelSets, sourceOf(kind), &LabelSet::source);
    return found == project.labelSets.end() ? nullptr : &*found;
}

Id speciesSet(Project& project, SpeciesSet kind)
{
    if (const LabelSet* known = findSpeciesSet(project.state(), kind))
        return known->id;
    const QStringList names{Tr::tr("Found species"), Tr::tr("Checked species"), Tr::tr("Reviewed detections")};
    return project.put(LabelSet{
        .name = names[static_cast<int>(kind)], .fromModel = kind != SpeciesSet::Checked, .source = sourceOf(kind)});
}

std::shared_ptr<const Labels> speciesLabels(const ProjectState& project, SpeciesSet kind, Id recording)
{
    const LabelSet* set = findSpeciesSet(project, kind);
    return project.labels(set ? set->id : 0, recording);
}

void markReviewed(Project& project, Id recording, const Labels& found)
{
    LabelChange leaving{speciesSet(project, SpeciesSet::Found), recording, found};
    LabelChange arriving{speciesSet(project, SpeciesSet::Reviewed), recording, {}, found};
    for (ProjectLabel& label : arriving.added)
        label.id = 0;
    project.changeLabels(leaving);
    project.changeLabels(arriving);
}

Labels withoutDetections(Labels labels, const Labels& others)
{
    std::set<std::pair<double, QString>> known;
    for (const ProjectLabel& label : others)
        known.emplace(label.onsetS, label.name);
    std::erase_if(labels, [&](const ProjectLabel& label) { return known.contains({label.onsetS, label.name}); });
    return labels;
}

QStringList speciesNames(const ProjectState& project)
{
    return project.settings[speciesNamesKey].toVariant().toStringList();
}

void setSpeciesNames(Project& project, const QStringList& names)
{
    project.setSetting(speciesNamesKey, QJsonArray::fromStringList(names));
}

} // namespace refrain
