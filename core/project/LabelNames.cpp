#include "core/project/LabelNames.h"

#include "core/project/NameTally.h"
#include "core/text/Text.h"

#include <QJsonArray>

namespace refrain {
namespace {

constexpr auto nameKeysSetting = "name_keys";

QStringList fixedNameKeys(const ProjectState& project)
{
    QStringList names = project.settings[nameKeysSetting].toVariant().toStringList();
    names.resize(nameKeyCount);
    return names;
}

} // namespace

QStringList commonNames(const ProjectState& project)
{
    const NameTally uses =
        tallyNames(project, [](const LabelSet& set) { return !set.holdsProposals() && !set.holdsStructure(); });
    QStringList names = uses.keys();
    std::sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        const Index lead = uses[a].count - uses[b].count;
        return lead != 0 ? lead > 0 : naturallyBefore(a, b);
    });
    return names;
}

QStringList nameKeys(const ProjectState& project)
{
    QStringList keys = fixedNameKeys(project);
    for (const QString& name : commonNames(project)) {
        const qsizetype free = keys.indexOf(QString());
        if (free < 0)
            break;
        if (!keys.contains(name))
            keys[free] = name;
    }
    return keys;
}

void setNameKey(Project& project, int key, const QString& name)
{
    QStringList keys = fixedNameKeys(project.state());
    std::ranges::replace(keys, name.trimmed(), QString());
    keys[key] = name.trimmed();
    project.setSetting(nameKeysSetting, QJsonArray::fromStringList(keys));
}

} // namespace refrain
