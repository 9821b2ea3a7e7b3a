#include "app/cli/ReadingOptions.h"

#include "core/text/Text.h"

namespace refrain::cli {

std::vector<Option> withReadingOptions(std::vector<Option> options)
{
    options.insert(
        options.end(),
        {{"--time-expansion", Tr::tr("How many times slower than life the files are, whatever they say themselves."),
          Option::Integer},
         {"--start-time", Tr::tr("The clock time at which a single recording starts, such as 2024-01-31T18:30:00.")},
         {"--shift-clock",
          Tr::tr("Add this to each recording's clock: seconds, or hours and minutes as in --shift-clock=-1:30.")},
         {"--recorder-zone",
          Tr::tr("The zone that the clocks were set to, such as UTC+5:45. It replaces any that the files give.")}});
    return options;
}

ReadingOptions readingOptions(const Arguments& arguments)
{
    const double expansion = arguments.number("--time-expansion", 0);
    if (arguments.has("--time-expansion") && (expansion < 1 || expansion > AudioInfo::mostTimeExpansion))
        throw UsageError{
            Tr::tr("%1 must be from %2 to %3.").arg("--time-expansion").arg(1).arg(AudioInfo::mostTimeExpansion)};
    return {static_cast<int>(expansion), arguments.text("--start-time"), arguments.text("--recorder-zone"),
            parseClockShiftS(arguments.text("--shift-clock", "0"))};
}

} // namespace refrain::cli
