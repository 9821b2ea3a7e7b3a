#include "core/labels/ColumnMapping.h"

#include "core/text/Text.h"

#include <QSettings>

#include <algorithm>

namespace refrain {
namespace {

QString settingsKeyOfLayout(const QString& layout)
{
    return "labelColumns/" + layout;
}

} // namespace

QString keyword(ColumnRole role)
{
    constexpr std::array words{"recording",   "folder", "channel", "start", "end",        "duration",
                               "file-offset", "low",    "high",    "name",  "other-name", "score"};
    return words.at(static_cast<std::size_t>(role));
}

QString keyword(ColumnUnit unit)
{
    constexpr std::array words{"", "s", "ms", "min", "samples", "time-of-day", "Hz", "kHz", "from-1", "from-0"};
    return words.at(static_cast<std::size_t>(unit));
}

QString displayName(ColumnRole role)
{
    const std::array names{Tr::tr("Recording"),     Tr::tr("Folder"),        Tr::tr("Channel"),
                           Tr::tr("Start"),         Tr::tr("End"),           Tr::tr("Duration"),
                           Tr::tr("Start in file"), Tr::tr("Low frequency"), Tr::tr("High frequency"),
                           Tr::tr("Name"),          Tr::tr("Name if empty"), Tr::tr("Score")};
    return names.at(static_cast<std::size_t>(role));
}

QString displayName(ColumnUnit unit)
{
    const std::array names{QString(),           Tr::tr("seconds"), Tr::tr("milliseconds"),
                           Tr::tr("minutes"),   Tr::tr("samples"), Tr::tr("time of day"),
                           Tr::tr("Hz"),        Tr::tr("kHz"),     Tr::tr("first is 1"),
                           Tr::tr("first is 0")};
    return names.at(static_cast<std::size_t>(unit));
}

std::vector<ColumnUnit> unitsFor(ColumnRole role)
{
    using enum ColumnUnit;
    switch (role) {
    case ColumnRole::Start:
    case ColumnRole::End:
        return {Seconds, Milliseconds, Minutes, Samples, TimeOfDay};
    case ColumnRole::Duration:
    case ColumnRole::FileOffset:
        return {Seconds, Milliseconds, Minutes, Samples};
    case ColumnRole::Low:
    case ColumnRole::High:
        return {Hertz, Kilohertz};
    case ColumnRole::Channel:
        return {FromOne, FromZero};
    default:
        return {};
    }
}

bool ColumnMapping::hasRole(int column) const
{
    return std::ranges::count(roles, column, &MappedColumn::index) > 0;
}

bool ColumnMapping::convertsUnits() const
{
    return std::ranges::any_of(columnRoles, [this](ColumnRole role) {
        const ColumnUnit unit = (*this)[role].unit;
        return unit != ColumnUnit::None && unit != unitsFor(role).front();
    });
}

QString describeMapping(const ColumnMapping& mapping)
{
    QStringList parts;
    for (const ColumnRole role : columnRoles) {
        if (const MappedColumn& column = mapping[role])
            parts << keyword(role) + "=“" + mapping.headings[column.index] + "”" +
                         (column.unit == ColumnUnit::None ? QString() : " [" + keyword(column.unit) + ']');
    }
    if (!mapping.speciesColumns.empty())
        parts << Tr::tr("a column for each of %1 species, present from a value of %2")
                     .arg(mapping.speciesColumns.size())
                     .arg(mapping.threshold);
    else if (!mapping[ColumnRole::Name])
        parts << Tr::tr("no column of names");
    const QString list = parts.join(", ");
    return mapping.isRemembered ? Tr::tr("%1 (as chosen earlier in the window)").arg(list) : list;
}

void rememberChoices(const QString& layout, const ColumnChoices& choices)
{
    QVariantMap stored;
    for (const auto& [role, heading] : choices.columns.asKeyValueRange())
        stored[keyword(role)] = heading;
    for (const auto& [role, unit] : choices.units.asKeyValueRange())
        stored[keyword(role) + " unit"] = keyword(unit);
    if (choices.threshold)
        stored["threshold"] = *choices.threshold;
    if (stored.isEmpty())
        QSettings().remove(settingsKeyOfLayout(layout));
    else
        QSettings().setValue(settingsKeyOfLayout(layout), stored);
}

ColumnChoices rememberedChoices(const QString& layout)
{
    const QVariantMap stored = QSettings().value(settingsKeyOfLayout(layout)).toMap();
    ColumnChoices choices;
    if (stored.isEmpty())
        return choices;
    for (const ColumnRole role : columnRoles) {
        if (stored.contains(keyword(role)))
            choices.columns[role] = stored[keyword(role)].toString();
        for (const ColumnUnit unit : unitsFor(role))
            if (stored[keyword(role) + " unit"].toString() == keyword(unit))
                choices.units[role] = unit;
    }
    if (stored.contains("threshold"))
        choices.threshold = stored["threshold"].toDouble();
    return choices;
}

} // namespace refrain
