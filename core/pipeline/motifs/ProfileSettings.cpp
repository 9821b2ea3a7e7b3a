#include "core/pipeline/motifs/ProfileSettings.h"

#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto motifsSetting = "motifs";

} // namespace

const SettingsTable& profileSettingsTable()
{
    using namespace profileKey;
    // clang-format off
    static const SettingsTable table{{
        {.name = features, .label = Tr::tr("What is compared"),
         .help = Tr::tr("What is compared. With mel and CENS, the settings of Miyaguchi et al. (2022), the best motif is often silence."),
         .kind = Setting::Choice, .defaultValue = "denoised",
         .options = {{"denoised", Tr::tr("Sound above the noise")}, {"mel", Tr::tr("Mel, as published")},
                     {"cens", Tr::tr("CENS, as published")}, {"mfcc", Tr::tr("MFCC")}, {"topics", Tr::tr("Topic mixtures")}}},
        {.name = windowS, .label = Tr::tr("Length of a motif"),
         .help = Tr::tr("The length of the stretches that are compared, in seconds."),
         .defaultValue = "auto", .most = 86400, .unit = Tr::tr("s"), .canBeAutomatic = true},
        {.name = windowFrames, .label = Tr::tr("Frames in a motif"),
         .help = Tr::tr("The length of the stretches that are compared, in frames after pooling."),
         .kind = Setting::Integer, .defaultValue = "auto", .least = 1, .most = 1e9, .canBeAutomatic = true},
        {.name = pool, .label = Tr::tr("Pooling"),
         .help = Tr::tr("How many frames are averaged into one. Twice as many take a quarter of the time."),
         .kind = Setting::Integer, .defaultValue = "auto", .least = 1, .most = 1e9, .canBeAutomatic = true},
        {.name = plain, .label = Tr::tr("Plain distances"),
         .help = Tr::tr("Do not divide distances by the energy of their window."),
         .kind = Setting::Flag, .defaultValue = false},
    }};
    // clang-format on
    return table;
}

ProfileSettings ProfileSettings::from(const Settings& settings)
{
    return {settings[profileKey::features], settings[profileKey::windowS].value_or(0),
            settings[profileKey::windowFrames].value_or(0), settings[profileKey::pool].value_or(0),
            settings[profileKey::plain]};
}

Settings storedProfileChoices(const ProjectState& project)
{
    Settings settings(profileSettingsTable());
    settings.load(project.settings[motifsSetting].toObject());
    return settings;
}

void storeProfileChoices(Project& project, const Settings& settings)
{
    project.setSetting(motifsSetting, settings.toJson());
}

} // namespace refrain
