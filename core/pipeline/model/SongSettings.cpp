#include "core/pipeline/model/SongSettings.h"

#include "core/audio/OpenSamples.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/text/Text.h"
#include "core/units/SongScale.h"

namespace refrain {
namespace {

SongScale surveyRecordings(std::span<const Recording> recordings, const Parameters& parameters, const Task& task)
{
    const int channel = static_cast<int>(parameters.integer("channel"));
    const int typicalRate = ofTypicalRate(recordings).info.sampleRate;
    std::vector<SurveySource> sources;
    for (const Recording& recording : recordings) {
        sources.push_back(
            {recording.info.durationS(), std::max(recording.info.sampleRate, typicalRate),
             [&recording, channel](int rate) { return streamSamples(recording.sound(), channel, rate); }});
    }
    const auto limit = [&](const char* name, double open) {
        return parameters.isAutomatic(name) ? open : parameters.number(name);
    };
    return surveySong(sources, limit("min_hz", 0), limit("max_hz", std::numeric_limits<double>::infinity()), task);
}

} // namespace

void fitToSong(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes, const Task& task)
{
    const Parameters given = parameters;
    const auto automatic = [&](const QString& name) { return given.isAutomatic(name); };
    const QStringList names = {"song", "min_hz", "max_hz", "window_s", "hop_s", "sample_rate", "bands"};
    if (std::ranges::none_of(names, automatic))
        return;
    const SongScale song = surveyRecordings(recordings, given, task);
    const auto fill = [&](const char* name, const QVariant& value) {
        if (automatic(name))
            parameters.set(name, value);
    };
    // What is picked gives way to what the user set.
    fill("song", song.kind == SongKind::Slow ? "slow" : "quick");
    const bool asHeard = (parameters.text("song") == "slow") == (song.kind == SongKind::Slow);
    const SongKind otherKind = song.kind == SongKind::Slow ? SongKind::Quick : SongKind::Slow;
    const ForegroundSettings view = asHeard ? song.settings.foreground : UnitSettings::of(otherKind).foreground;
    const double hopsPerWindow = view.windowS / view.hopS;
    fill("window_s", automatic("hop_s") ? view.windowS : std::min(given.number("hop_s") * hopsPerWindow, 30.0));
    fill("hop_s", std::max(parameters.number("window_s") / hopsPerWindow, 0.00005));
    fill("max_hz", std::clamp(automatic("min_hz") ? 0 : 2 * given.number("min_hz"), view.maxHz, 500'000.0));
    fill("min_hz", std::min(view.minHz, parameters.number("max_hz") / 4));
    fill("sample_rate", std::clamp(2 * std::ceil(parameters.number("max_hz")), 1.0 * view.sampleRate, 1e6));
    fill("bands", view.bands);

    const QString picked = Tr::tr("%1–%2 Hz, a window of %3 s and a step of %4 s")
                               .arg(parameters.text("min_hz"), parameters.text("max_hz"), parameters.text("window_s"),
                                    parameters.text("hop_s"));
    if (song.typicalUnitS > 0) {
        notes << Tr::tr("The clearest sounds lie at %1–%2 Hz and last about %3 s, so the analysis uses %4.")
                     .arg(qRound(song.lowHz))
                     .arg(qRound(song.highHz))
                     .arg(QString::number(song.typicalUnitS, 'g', 2), picked);
    } else {
        notes << Tr::tr("No clear song was heard, so the analysis uses %1.").arg(picked);
    }
}

UnitSettings unitSettings(const Parameters& fitted)
{
    UnitSettings settings = UnitSettings::of(fitted.text("song") == "quick" ? SongKind::Quick : SongKind::Slow);
    settings = settings.slowedBy(fitted.number("hop_s") / settings.foreground.hopS);
    ForegroundSettings& view = settings.foreground;
    view.sampleRate = static_cast<int>(fitted.integer("sample_rate"));
    view.windowS = fitted.number("window_s");
    view.minHz = fitted.number("min_hz");
    view.maxHz = fitted.number("max_hz");
    view.bands = static_cast<int>(fitted.integer("bands"));
    settings.detector = settings.detector.withSensitivity(static_cast<float>(fitted.number("sensitivity")));
    return settings.limitedTo(view.sampleRate);
}

bool detectsUnits(const Parameters& parameters)
{
    return parameters.text("units") == "detector";
}

} // namespace refrain
