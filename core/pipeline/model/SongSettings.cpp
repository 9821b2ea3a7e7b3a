#include "core/pipeline/model/SongSettings.h"

#include "core/audio/OpenSamples.h"
#include "core/text/Text.h"
#include "core/units/VoiceSurvey.h"

namespace refrain {
namespace {

const QStringList& mainVoiceKeys()
{
    static const QStringList names = {keys::song, keys::minHz,      keys::maxHz, keys::windowS,
                                      keys::hopS, keys::sampleRate, keys::bands};
    return names;
}

SongKind kindOf(const Parameters& parameters)
{
    return parameters[keys::song] == SongPace::Quick ? SongKind::Close : SongKind::Distant;
}

std::vector<HeardVoice> surveyRecordings(std::span<const Recording> recordings, int channel, const SurveyScope& scope,
                                         const Task& task)
{
    std::vector<SurveySource> sources;
    for (const Recording& recording : recordings)
        sources.push_back({recording.info.durationS(), recording.info.sampleRate, [&recording, channel](int rate) {
                               return streamSamples(recording.sound(), channel, rate);
                           }});
    return surveyVoices(sources, scope, task);
}

/// Fills in the main voice's automatic settings. What is picked gives way to what the user set.
void fillMainVoice(Parameters& parameters, Voice voice)
{
    const Parameters given = parameters;
    const auto automatic = [&](const QString& name) { return given.isAutomatic(name); };
    const auto fill = [&](const QString& name, const QVariant& value) {
        if (automatic(name))
            parameters.set(name, value);
    };
    fill(keys::song, voice.kind == SongKind::Distant ? "slow" : "quick");
    voice.kind = kindOf(parameters);
    fill(keys::maxHz, std::clamp(automatic(keys::minHz) ? 0 : 2 * given[keys::minHz], voice.maxHz, 500'000.0));
    fill(keys::minHz, automatic(keys::maxHz) ? voice.minHz : std::min(voice.minHz, parameters[keys::maxHz] / 4));
    voice.minHz = parameters[keys::minHz];
    voice.maxHz = parameters[keys::maxHz];
    voice.hopS = automatic(keys::hopS) ? voice.hopS : given[keys::hopS];
    const ForegroundSettings view = voice.settings().foreground;
    fill(keys::windowS, std::min(view.windowS, 30.0));
    fill(keys::hopS, std::max(parameters[keys::windowS] * view.hopS / view.windowS, 0.00005));
    fill(keys::sampleRate, view.sampleRate);
    fill(keys::bands, UnitSettings::of(voice.kind).foreground.bands);
}

/// Applies the settings that all voices share.
UnitSettings withChoices(UnitSettings settings, const Parameters& fitted)
{
    settings.detector = settings.detector.withSensitivity(static_cast<float>(fitted[keys::sensitivity]));
    if (!fitted[keys::setNoiseAside]) {
        settings.detector.discountSwell = settings.detector.masksNoise;
        settings.detector.masksNoise = settings.detector.setsNoiseAside = false;
    }
    return settings;
}

QString describeSounds(const HeardVoice& heard)
{
    return Tr::tr("lie at %1–%2 Hz and last about %3 s")
        .arg(qRound(heard.lowHz))
        .arg(qRound(heard.highHz))
        .arg(heard.typicalUnitS, 0, 'g', 2);
}

} // namespace

bool fitToSong(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes, const Task& task,
               Listening listening)
{
    const Parameters given = parameters;
    const auto automatic = [&](const QString& name) { return given.isAutomatic(name); };
    const bool picksMain = std::ranges::any_of(mainVoiceKeys(), automatic);
    // A person who set the band or the scale has said what to listen to.
    const bool picksOthers =
        listening == Listening::ToAll && automatic(keys::otherVoices) &&
        (given.isChanged(keys::otherVoices) ||
         std::ranges::all_of(QStringList{keys::minHz, keys::maxHz, keys::windowS, keys::hopS}, automatic));
    if (automatic(keys::otherVoices))
        parameters.set(keys::otherVoices, "none");
    if (!picksMain && !picksOthers)
        return false;

    const auto limit = [&](Key<double> name, double open) {
        return automatic(name) || picksOthers ? open : given[name];
    };
    std::vector<HeardVoice> heard = surveyRecordings(
        recordings, given[keys::channel],
        {limit(keys::minHz, 0), limit(keys::maxHz, SurveyScope().maxHz), listening == Listening::ToExcerpts}, task);
    const bool heardMain = picksMain && !heard.empty();
    if (picksMain) {
        const Voice unheard = Voice::of(kindOf(given));
        fillMainVoice(parameters, heardMain ? heard.front().voice : unheard);
        const QString picked = Tr::tr("%1–%2 Hz, a window of %3 s and a step of %4 s")
                                   .arg(parameters.text(keys::minHz), parameters.text(keys::maxHz),
                                        parameters.text(keys::windowS), parameters.text(keys::hopS));
        notes << (heardMain ? Tr::tr("The clearest sounds %1, so the analysis uses %2.")
                                  .arg(describeSounds(heard.front()), picked)
                            : Tr::tr("No clear song was heard, so the analysis uses %1.").arg(picked));
    }
    if (picksOthers) {
        const auto isMain = [&](const HeardVoice& one) {
            return picksMain ? &one == heard.data()
                             : one.middleHz >= given[keys::minHz] && one.middleHz <= given[keys::maxHz] &&
                                   std::abs(std::log2(one.voice.hopS / given[keys::hopS])) < 2.5;
        };
        std::vector<ListedVoice> others;
        for (const HeardVoice& one : heard) {
            if (!isMain(one)) {
                others.push_back({one.voice});
                notes << Tr::tr("The sounds of voice %1 %2.").arg(others.size() + 1).arg(describeSounds(one));
            }
        }
        parameters.set(keys::otherVoices, voiceListText(others));
    }
    return heardMain && automatic(keys::maxHz);
}

UnitSettings unitSettings(const Parameters& fitted)
{
    UnitSettings settings = UnitSettings::of(kindOf(fitted));
    settings = settings.slowedBy(fitted[keys::hopS] / settings.foreground.hopS);
    ForegroundSettings& view = settings.foreground;
    view.sampleRate = fitted[keys::sampleRate];
    view.windowS = fitted[keys::windowS];
    view.minHz = fitted[keys::minHz];
    view.maxHz = fitted[keys::maxHz];
    view.bands = fitted[keys::bands];
    return withChoices(settings, fitted).limitedTo(view.sampleRate);
}

std::vector<UnitSettings> voiceSettings(const Parameters& fitted)
{
    std::vector<UnitSettings> all{unitSettings(fitted)};
    for (const auto& [voice, isOn] : readVoiceList(fitted[keys::otherVoices]))
        if (isOn)
            all.push_back(withChoices(voice.settings(), fitted));
    return all;
}

std::vector<ListedVoice> listedVoices(const Parameters& fitted)
{
    std::vector<ListedVoice> voices = readVoiceList(fitted[keys::otherVoices]);
    voices.insert(voices.begin(), {{kindOf(fitted), fitted[keys::minHz], fitted[keys::maxHz], fitted[keys::hopS]}});
    return voices;
}

Parameters withVoices(Parameters requested, const Parameters* fitted, std::span<const ListedVoice> voices)
{
    const bool keepsMain = fitted && voices.front().voice == listedVoices(*fitted).front().voice;
    for (const QString& name : mainVoiceKeys())
        requested.set(name, keepsMain ? fitted->value(name) : "auto");
    fillMainVoice(requested, voices.front().voice);
    requested.set(keys::otherVoices, voiceListText(voices.subspan(1)));
    requested.validate();
    return requested;
}

bool canHold(const AudioInfo& recording, const ForegroundSettings& view)
{
    return recording.sampleRate > 2 * view.minHz && recording.durationS() >= 4 * view.windowS;
}

} // namespace refrain
