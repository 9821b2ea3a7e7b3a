#include "app/cli/Session.h"
#include "core/text/Text.h"
#include "widgets/activity/ActivityDrawings.h"

namespace refrain::cli {
namespace {

void runActivity(const Arguments& arguments)
{
    const bool byMonth = arguments.text("--by") == "month";
    if (byMonth && arguments.has("--label"))
        throw UsageError{Tr::tr("--label goes with --by hour. By month, every label is counted on its own.")};
    Session session(arguments);
    session.context().onStep(Tr::tr("Reading the results"));
    const auto activity = std::make_shared<const Activity>(
        Activity::of(ArchiveResults::read(arguments.text("DIR"), session.context().task),
                     {arguments.text("--zone"), arguments.text("--clock-zone"),
                      arguments.has("--label") ? std::optional(arguments.text("--label")) : std::nullopt}));
    session.report(activity->notes);
    if (activity->days.empty())
        fail(Tr::tr("No recording can be placed by date and hour."));
    const Drawing::Content drawing = byMonth ? monthsDrawing(activity) : hoursDrawing(activity);
    if (arguments.has("--out"))
        saveDrawing(drawing, arguments.text("--out"));
    else
        print(drawing.csv);
}

} // namespace

Command activityCommand()
{
    return {
        "activity",
        Tr::tr("Count an archive's results by date and hour, or by label and month."),
        {{"DIR", Tr::tr("The folder of results."), Option::Text, true},
         {"--by", Tr::tr("What to count by (default: hour)."), Option::Text, false, {"hour", "month"}},
         {"--zone",
          Tr::tr("The time zone to show, such as UTC-08:00 or Pacific/Honolulu. By default, that of most recordings.")},
         {"--clock-zone", Tr::tr("The zone that the recorder was set to, for files that give a time but no zone.")},
         {"--label", Tr::tr("Count only this type or species.")},
         {"--out", Tr::tr("A PDF, SVG, PNG or CSV file. Without it, the table is printed.")}},
        runActivity,
        true};
}

} // namespace refrain::cli
