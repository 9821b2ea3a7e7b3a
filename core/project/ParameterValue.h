#pragma once
// From what a user types to the value of a setting, for any table of settings.

#include "core/project/Parameters.h"
#include "core/text/Text.h"

namespace refrain {

/// In any letter case. If there is none, the Error has the sentence `unknown` and the names that there are.
template <class Item>
const Item& findNamed(const std::vector<Item>& items, const QString& name, const QString& unknown)
{
    for (const Item& item : items)
        if (item.name.compare(name, Qt::CaseInsensitive) == 0)
            return item;
    QStringList names;
    for (const Item& item : items)
        names << item.name;
    fail(Tr::tr("%1 Choose from: %2.").arg(unknown, names.join(", ")));
}

/// Takes a number, or text as a user types it. An impossible value is an Error that says why.
QVariant checkedValue(const Parameter& parameter, const QVariant& value);

} // namespace refrain
