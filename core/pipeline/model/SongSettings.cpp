#include "core/pipeline/model/SongSettings.h"

#include "core/audio/OpenSamples.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/text/Text.h"
#include "core/units/SongScale.h"

namespace refrain {
namespace {

SongScale surveyRecordings(std::span<const Recording> recordings, const Parameters& parameters, const Task& task)
{
    const int channel = parameters[keys::channel];
    const int typicalRate = ofTypicalRate(recordings).info.sampleRate;
    std::vector<SurveySource> sources;
    for (const Recording& recording : recordings) {
        sources.push_back({recording.info.durationS(), std::max(recording.info.sampleRate, typicalRate),
                           [&recording, channel](int rate) { return streamSamples(recording.sound(), channel, rate); },
                           [&recording](double fromS, double toS) { return recording.info.isRecorded(fromS, toS); }});
    }
    const auto limit = [&](Key<double> name, double open) {
        return parameters.isAutomatic(name) ? open : parameters[name];
    };
    return surveySong(sources, limit(keys::minHz, 0), limit(keys::maxHz, std::numeric_limits<double>::infinity()),
                      task);
}

} // namespace

void fitToSong(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes, const Task& task)
{
    const Parameters given = parameters;
    const auto automatic = [&](const QString& name) { return given.isAutomatic(name); };
    const QStringList names = {keys::song, keys::minHz,      keys::maxHz, keys::windowS,
                               keys::hopS, keys::sampleRate, keys::bands};
    if (std::ranges::none_of(names, automatic))
        return;
    const SongScale song = surveyRecordings(recordings, given, task);
    const auto fill = [&](const QString& name, const QVariant& value) {
        if (automatic(name))
            parameters.set(name, value);
    };
    // What is picked gives way to what the user set.
    fill(keys::song, song.kind == SongKind::Slow ? "slow" : "quick");
    const bool asHeard = (parameters[keys::song] == SongPace::Slow) == (song.kind == SongKind::Slow);
    const SongKind otherKind = song.kind == SongKind::Slow ? SongKind::Quick : SongKind::Slow;
    const ForegroundSettings view = asHeard ? song.settings.foreground : UnitSettings::of(otherKind).foreground;
    const double hopsPerWindow = view.windowS / view.hopS;
    fill(keys::windowS, automatic(keys::hopS) ? view.windowS : std::min(given[keys::hopS] * hopsPerWindow, 30.0));
    fill(keys::hopS, std::max(parameters[keys::windowS] / hopsPerWindow, 0.00005));
    fill(keys::maxHz, std::clamp(automatic(keys::minHz) ? 0 : 2 * given[keys::minHz], view.maxHz, 500'000.0));
    fill(keys::minHz, std::min(view.minHz, parameters[keys::maxHz] / 4));
    fill(keys::sampleRate, std::clamp(2 * std::ceil(parameters[keys::maxHz]), 1.0 * view.sampleRate, 1e6));
    fill(keys::bands, view.bands);

    const QString picked = Tr::tr("%1–%2 Hz, a window of %3 s and a step of %4 s")
                               .arg(parameters.text(keys::minHz), parameters.text(keys::maxHz),
                                    parameters.text(keys::windowS), parameters.text(keys::hopS));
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
    UnitSettings settings = UnitSettings::of(fitted[keys::song] == SongPace::Quick ? SongKind::Quick : SongKind::Slow);
    settings = settings.slowedBy(fitted[keys::hopS] / settings.foreground.hopS);
    ForegroundSettings& view = settings.foreground;
    view.sampleRate = fitted[keys::sampleRate];
    view.windowS = fitted[keys::windowS];
    view.minHz = fitted[keys::minHz];
    view.maxHz = fitted[keys::maxHz];
    view.bands = fitted[keys::bands];
    settings.detector = settings.detector.withSensitivity(static_cast<float>(fitted[keys::sensitivity]));
    return settings.limitedTo(view.sampleRate);
}

} // namespace refrain
