#include "core/pipeline/labels/LabelSetNamed.h"

#include "core/pipeline/model/AnalysisStore.h"
#include "core/text/Text.h"

namespace refrain {

const LabelSet& labelSetNamed(const ProjectState& project, const QString& name)
{
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto matches = [&](const LabelSet& set) { return set.name.compare(name, letterCase) == 0; };
        if (std::ranges::count_if(project.labelSets, matches) == 1)
            return *std::ranges::find_if(project.labelSets, matches);
    }
    QStringList names;
    for (const LabelSet& set : project.labelSets)
        names << "“" + set.name + "”";
    if (names.isEmpty())
        fail(Tr::tr("The project has no labels yet. Analyse its recordings first."));
    if (name.isEmpty())
        fail(Tr::tr("Name one of the project's label sets with --labels: %1").arg(names.join(", ")));
    fail(Tr::tr("The project has no label set named “%1”. It has %2.").arg(name, names.join(", ")));
}

const LabelSet& unitSetNamed(const ProjectState& project, const QString& name)
{
    for (const LabelSet* usual : {foundUnitsSet(project), referenceSet(project)})
        if (usual && name.isEmpty())
            return *usual;
    return labelSetNamed(project, name);
}

} // namespace refrain
