#include "app/cli/Options.h"
#include "core/project/Calibration.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void calibrate(const Arguments& arguments)
{
    if (arguments.has("--remove") == arguments.has("--full-scale-db"))
        throw UsageError{Tr::tr("Give either --full-scale-db or --remove.")};
    const QString path = arguments.text("PROJECT");
    const ProjectState state = readProject(path); // Opening a missing project for editing would create it.
    QList<Id> chosen;
    for (const QString& name : arguments.list("--recordings"))
        chosen << state.recordingNamed(name).id;
    if (chosen.isEmpty())
        for (const Recording& recording : state.recordings)
            chosen << recording.id;
    const Calibration given{arguments.number("--full-scale-db", 0), arguments.text("--reference", "1").toInt()};
    const auto calibration = arguments.has("--remove") ? std::nullopt : std::optional(given);
    Project project(path);
    setCalibration(project, chosen, calibration);
    tell(Tr::tr("Levels are now in %1 (number of recordings: %2).").arg(levelUnit(calibration)).arg(chosen.size()));
}

} // namespace

Command calibrateCommand()
{
    return {
        "calibrate",
        Tr::tr("Give a project's recordings a calibration, so that levels are sound pressures."),
        {projectOption(),
         {"--full-scale-db", Tr::tr("The level of the pressure that gives the largest sample."), Option::Number},
         {"--reference", Tr::tr("In µPa: 1 in water, the default, or 20 in air."), Option::Text, false, {"1", "20"}},
         {"--recordings", Tr::tr("Which recordings. By default, all."), Option::List},
         {"--remove", Tr::tr("Go back to dBFS."), Option::Flag}},
        calibrate};
}

} // namespace refrain::cli
