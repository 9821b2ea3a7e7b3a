#include "app/cli/TableOptions.h"

#include "app/cli/Options.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

template <class Values>
QString keywordList(const Values& values)
{
    QStringList words;
    for (const auto value : values)
        words << keyword(value);
    return words.join(", ");
}

template <class Values>
auto valueOfKeyword(const Values& values, const QString& word, const QString& option)
{
    for (const auto value : values)
        if (keyword(value).compare(word, Qt::CaseInsensitive) == 0)
            return value;
    throw UsageError{Tr::tr("%1 does not know “%2”. Choose from: %3").arg(option, word, keywordList(values))};
}

/// Splits ROLE=VALUE.
std::pair<ColumnRole, QString> roleAndValue(const QString& option, const QString& text)
{
    if (!text.contains('='))
        throw UsageError{Tr::tr("%1 takes a role, = and a value, not “%2”.").arg(option, text)};
    return {valueOfKeyword(columnRoles, text.section('=', 0, 0), option), text.section('=', 1)};
}

} // namespace

std::vector<Option> withTableOptions(std::vector<Option> options, const QStringList& suffixes)
{
    for (const QString& suffix : suffixes) {
        const QString side = suffix.isEmpty() ? suffix : suffix.sliced(1).toUpper() + ": ";
        options.insert(
            options.end(),
            {{"--map" + suffix,
              side + Tr::tr("ROLE=COLUMN gives a column of a label table its role, by heading or number. ROLE= means "
                            "none, and name=* a column for each species. The roles are: %1.")
                         .arg(keywordList(columnRoles)),
              Option::List},
             {"--unit" + suffix,
              side + Tr::tr("ROLE=UNIT gives a column its unit: %1; %2; or for the channel, %3.")
                         .arg(keywordList(unitsFor(ColumnRole::Start)), keywordList(unitsFor(ColumnRole::Low)),
                              keywordList(unitsFor(ColumnRole::Channel))),
              Option::List},
             {"--sheet" + suffix, side + Tr::tr("The sheet of a workbook, by name or number.")}});
    }
    options.insert(
        options.end(),
        {{"--encoding", Tr::tr("The code page of label files that are not Unicode, such as windows-1252.")},
         {"--sample-rate", Tr::tr("The rate of labels whose times are in samples. By default, their recording's."),
          Option::Number},
         {"--present-from", Tr::tr("In a table with a column for each species, the least value that makes a label."),
          Option::Number},
         {"--no-remembered", Tr::tr("Ignore the columns and units that were chosen in the window."), Option::Flag}});
    return options;
}

LabelReadOptions tableOptions(const Arguments& arguments, const QString& suffix)
{
    LabelReadOptions options{.usesRemembered = !arguments.has("--no-remembered"),
                             .encoding = arguments.text("--encoding"),
                             .worksheet = arguments.text("--sheet" + suffix),
                             .sampleRate = numberWithin(arguments, "--sample-rate", 0, 1)};
    const QString map = "--map" + suffix, unit = "--unit" + suffix;
    for (const QString& text : arguments.list(map)) {
        const auto [role, heading] = roleAndValue(map, text);
        options.choices.columns[role] = heading;
    }
    for (const QString& text : arguments.list(unit)) {
        const auto [role, word] = roleAndValue(unit, text);
        if (unitsFor(role).empty())
            throw UsageError{Tr::tr("%1: “%2” has no unit.").arg(unit, keyword(role))};
        options.choices.units[role] = valueOfKeyword(unitsFor(role), word, unit);
    }
    if (arguments.has("--present-from"))
        options.choices.threshold = arguments.number("--present-from", 0);
    return options;
}

} // namespace refrain::cli
