#include "app/cli/Session.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

QString allowedValues(const Setting& parameter)
{
    QStringList values;
    for (const Setting::Option& option : parameter.options)
        values << option.name;
    if (parameter.kind == Setting::Flag)
        values << "yes"
               << "no";
    if (parameter.kind == Setting::Number || parameter.kind == Setting::Integer)
        values << Tr::tr("%1 to %2").arg(parameter.least, 0, 'g', 10).arg(parameter.most, 0, 'g', 10);
    if (parameter.canBeAutomatic)
        values << "auto";
    return values.join(" | ");
}

void listSettings(const Arguments& arguments)
{
    const Parameters parameters = Session(arguments).parameters();
    Table table({"name", "value", "unit", "allowed", "help"});
    for (const Setting& setting : parameters.table().rows)
        table.addRow({setting.name, parameters.text(setting.name), setting.unit, allowedValues(setting), setting.help});
    print(table.csv());
}

} // namespace

Command settingsCommand()
{
    return {"settings", Tr::tr("List the settings of a preset, with their limits."), {presetOption()}, listSettings};
}

} // namespace refrain::cli
