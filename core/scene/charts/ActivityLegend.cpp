#include "core/scene/charts/ActivityLegend.h"

#include "core/pipeline/units/UnitStage.h"

namespace refrain {

std::vector<LegendEntry> activityLegend(const QStringList& names, const Swatches& known)
{
    constexpr int mostTypes = 1000;
    std::vector<LegendEntry> entries;
    for (const QString& name : names)
        entries.push_back({name, known.ofName(name), static_cast<int>(entries.size())});
    if (std::ranges::none_of(entries, [](const LegendEntry& entry) { return entry.swatch.grey; }))
        return entries;
    QHash<QString, int> types;
    for (int type = 0; type < mostTypes; ++type)
        types[typeName(type)] = type;
    const bool typed = std::ranges::all_of(names, [&](const QString& name) { return types.contains(name); });
    for (LegendEntry& entry : entries)
        entry.swatch = {typed ? types[entry.name] : entry.column};
    return entries;
}

} // namespace refrain
