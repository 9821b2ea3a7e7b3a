#include "core/project/LabelNames.h"

#include "core/project/StructureSets.h"
#include "core/text/Text.h"

#include <QHash>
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
    QHash<QString, Index> uses;
    for (const auto& [owner, labels] : project.labelLists)
        if (const LabelSet& set = *project.labelSet(owner.first); !set.fromModel && !holdsStructure(set))
            for (const Label& label : *labels)
                ++uses[label.name];
    uses.remove({});
    std::vector<std::pair<QString, Index>> counted(uses.constKeyValueBegin(), uses.constKeyValueEnd());
    std::ranges::sort(counted, [](const auto& a, const auto& b) {
        return a.second != b.second ? a.second > b.second : naturallyBefore(a.first, b.first);
    });
    QStringList names;
    for (const auto& [name, count] : counted)
        names << name;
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
