#include "app/cli/ProfileOptions.h"

#include "core/text/Text.h"

#include "app/cli/Options.h"
#include "core/pipeline/analysis/Analyse.h"
#include <QFileInfo>

namespace refrain::cli {
namespace {

QStringList featureNames()
{
    QStringList names;
    for (const Setting::Option& option : profileFeatureOptions())
        names << option.name;
    return names;
}

} // namespace

std::vector<Option> withProfileOptions(std::vector<Option> options)
{
    options.insert(
        options.end(),
        {{"--features", Tr::tr("What is compared (default: denoised). mel and cens are the paper's two settings."),
          Option::Text, false, featureNames()},
         {"--window-s", Tr::tr("The length of the stretches that are compared, in seconds."), Option::Number},
         {"--window-frames", Tr::tr("The same in frames, counted after --pool."), Option::Integer},
         {"--pool", Tr::tr("Average so many frames into one. Twice as many take a quarter of the time."),
          Option::Integer},
         {"--plain", Tr::tr("Do not divide distances by the energy of their window."), Option::Flag},
         {"--force", Tr::tr("Start even if it will take more than 20 minutes."), Option::Flag},
         presetOption()});
    return withAnalysisOptions(std::move(options));
}

ProfileSettings profileSettings(const Arguments& arguments)
{
    if (arguments.has("--window-s") && arguments.has("--window-frames"))
        throw UsageError{Tr::tr("Give --window-s or --window-frames, not both.")};
    return {static_cast<ProfileFeatures>(featureNames().indexOf(arguments.text("--features", "denoised"))),
            numberWithin(arguments, "--window-s", 0, 0.0001),
            static_cast<Index>(numberWithin(arguments, "--window-frames", 0, 1)),
            static_cast<Index>(numberWithin(arguments, "--pool", 0, 1)), arguments.has("--plain")};
}

Recording oneRecording(const QString& path)
{
    if (QFileInfo(path).isDir())
        failOn(path, Tr::tr("is a folder. `refrain-cli motifs` goes through a folder."));
    return importRecordings({path}).recordings.front();
}

std::shared_ptr<const Analysis> topicsIfNeeded(const ProfileSettings& settings, std::span<const Recording> recordings,
                                               Session& session)
{
    if (settings.features != ProfileFeatures::Topics)
        return nullptr;
    AnalysisRun run = analyse(recordings, session.parameters(), session.context().part(0, 0));
    session.report(run.analysis.skipped + run.analysis.notes);
    return std::make_shared<const Analysis>(std::move(run.analysis));
}

void announceCost(const ProfileCost& cost, const Arguments& arguments, Session& session)
{
    if (!cost.isSlow())
        return;
    const QString estimate = Tr::tr("This will take %1. In coarser steps, with --pool %2, it would take %3.")
                                 .arg(ProfileCost::inWords(cost.seconds), QString::number(cost.coarserPool),
                                      ProfileCost::inWords(cost.coarserSeconds));
    if (cost.isImpractical() && !arguments.has("--force"))
        fail(estimate + ' ' + Tr::tr("To start it as it is, add --force."));
    session.report({estimate});
}

} // namespace refrain::cli
