#include "app/cli/ProfileOptions.h"

#include "app/cli/Options.h"
#include "app/cli/SettingOptions.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/text/Text.h"

#include <QFileInfo>

namespace refrain::cli {

std::vector<Option> withProfileOptions(std::vector<Option> options)
{
    options = SettingOptions(profileSettingsTable()).appendedTo(std::move(options));
    options.insert(
        options.end(),
        {{"--force", Tr::tr("Start even if it will take more than 20 minutes."), Option::Flag}, presetOption()});
    return withAnalysisOptions(std::move(options));
}

ProfileSettings profileSettings(const Arguments& arguments)
{
    if (arguments.has("--window-s") && arguments.has("--window-frames"))
        throw UsageError{Tr::tr("Give --window-s or --window-frames, not both.")};
    const SettingsTable& table = profileSettingsTable();
    return ProfileSettings::from(SettingOptions(table).appliedTo(Settings(table), arguments));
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
