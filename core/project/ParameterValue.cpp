#include "core/project/ParameterValue.h"

#include <QLocale>

#include <cmath>

namespace refrain {

QVariant checkedValue(const Parameter& parameter, const QVariant& value)
{
    const QString text = value.toString().trimmed();
    if (parameter.kind == Parameter::Choice)
        return findNamed(parameter.options, text, Tr::tr("%1 cannot be “%2”.").arg(parameter.name, text)).name;
    if (parameter.canBeAutomatic && text.compare("auto", Qt::CaseInsensitive) == 0)
        return "auto";
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator); // "1,500" could mean two things.
    bool isNumber = false;
    const double number = plain.toDouble(text, &isNumber);
    const bool whole = parameter.kind == Parameter::Integer;
    if (!isNumber || !(number >= parameter.least && number <= parameter.most) ||
        (whole && number != std::floor(number)))
        fail((whole ? Tr::tr("%1 must be a whole number from %2 to %3, not “%4”.")
                    : Tr::tr("%1 must be a number from %2 to %3, with a point for decimals, not “%4”."))
                 .arg(parameter.label.section(" (", 0, 0) + " (" + parameter.name + ')',
                      QString::number(parameter.least, 'g', 10), QString::number(parameter.most, 'g', 10), text));
    return whole ? QVariant(static_cast<qlonglong>(number)) : QVariant(number);
}

} // namespace refrain
