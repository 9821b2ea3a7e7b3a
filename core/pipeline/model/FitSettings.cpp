#include "core/pipeline/model/FitSettings.h"

#include "core/pipeline/model/Frames.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

void fitToSampleRates(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes)
{
    constexpr double leastBins = 16;
    const Recording& typical = ofTypicalRate(recordings);
    const double maxHz = parameters[keys::maxHz], nyquistHz = typical.info.sampleRate / 2.0;
    const auto binHz = [&] { return 1 / parameters[keys::windowS]; };
    // The band of Bergamaschi (2018) takes in one bin above its top.
    const auto spareHz = [&] { return parameters[keys::features] == FeatureKind::Paper ? binHz() : 0; };

    if (maxHz + spareHz() > nyquistHz) {
        if (nyquistHz < maxHz && nyquistHz - parameters[keys::minHz] < leastBins * binHz()) {
            const double slower = std::min(std::exp2(std::ceil(std::log2(maxHz / nyquistHz))), 30 * binHz());
            parameters.set(keys::minHz, parameters[keys::minHz] / slower);
            for (const Key<double> name : {keys::windowS, keys::hopS, keys::documentS})
                if (!parameters.isAutomatic(name))
                    parameters.set(name, std::min(parameters[name] * slower, 30.0));
            parameters.set(keys::sampleRate, std::max(100.0, std::round(parameters[keys::sampleRate] / slower)));
            notes << Tr::tr("The window was lengthened to %1 s to suit the low sample rate of %2.")
                         .arg(parameters.text(keys::windowS), typical.name());
        }
        parameters.set(keys::maxHz, std::max(std::floor(nyquistHz - spareHz()), 1.0));
        notes << Tr::tr("The band was narrowed to %1–%2 Hz, because %3 is sampled at %4 Hz.")
                     .arg(parameters.text(keys::minHz), parameters.text(keys::maxHz), typical.name())
                     .arg(typical.info.sampleRate);
    }
    if (2 * (parameters[keys::maxHz] + spareHz()) > parameters[keys::sampleRate]) {
        parameters.set(keys::sampleRate, typical.info.sampleRate);
        notes << Tr::tr("The sample rate was raised to %1 Hz to hold the band.").arg(typical.info.sampleRate);
    }
}

} // namespace

const Recording& ofTypicalRate(std::span<const Recording> recordings)
{
    std::vector<const Recording*> byRate;
    byRate.reserve(recordings.size());
    double allS = 0, seenS = 0;
    for (const Recording& recording : recordings) {
        byRate.push_back(&recording);
        allS += recording.info.durationS();
    }
    std::ranges::stable_sort(byRate, std::greater(), [](const Recording* one) { return one->info.sampleRate; });
    for (std::size_t i = 0;; ++i) {
        seenS += byRate[i]->info.durationS();
        if (2 * (i + 1) >= byRate.size() || 2 * seenS >= allS)
            return *byRate[i];
    }
}

QString lowRateWarning(const Recording& recording, const Parameters& fitted)
{
    const auto fits = [&](const ListedVoice& one) {
        return one.isOn && recording.info.sampleRate >= 2 * one.voice.maxHz;
    };
    if (std::ranges::any_of(listedVoices(fitted), fits))
        return {};
    return Tr::tr("%1 is sampled at %2 Hz, too low for the model's band up to %3 Hz, so its types may be wrong.")
        .arg(recording.path, QString::number(recording.info.sampleRate), fitted.text(keys::maxHz));
}

QStringList channelNotes(std::span<const Recording> recordings, int channel)
{
    const auto isNotFirst = [](const Recording& recording) { return recording.info.soundChannel > 1; };
    const auto example = std::ranges::find_if(recordings, isNotFirst);
    if (channel != automaticChannel || example == recordings.end())
        return {};
    QString note = Tr::tr("%1 is analysed on channel %2, since channel 1 has little or no sound.")
                       .arg(example->name(), QString::number(example->info.soundChannel));
    if (const Index count = std::ranges::count_if(recordings, isNotFirst); count > 1)
        note += ' ' + Tr::tr("In all, %1 recordings are analysed on a later channel.").arg(count);
    return {note};
}

void requireChannel(std::span<const Recording> recordings, const Parameters& parameters)
{
    int most = 0;
    for (const Recording& recording : recordings)
        most = std::max(most, recording.info.channels);
    if (!recordings.empty() && parameters[keys::channel] > most)
        fail(
            Tr::tr("There is no channel %1 in these recordings. Set the channel from 1 to %2, or to 0 to mix them all.")
                .arg(parameters[keys::channel])
                .arg(most));
}

void fitToRecordings(Parameters& parameters, std::span<const Recording> recordings, QStringList& notes,
                     const Task& task, Listening listening)
{
    if (recordings.empty())
        fail(Tr::tr("There are no recordings to analyse."));
    requireChannel(recordings, parameters);
    // A voice that was heard, or is one of several, suits the recordings that hold it, which may be few.
    const bool suits = fitToSong(parameters, recordings, notes, task, listening) ||
                       !readVoiceList(parameters[keys::otherVoices]).empty();
    if (!suits || 2 * parameters[keys::maxHz] > parameters[keys::sampleRate] ||
        parameters[keys::features] == FeatureKind::Paper)
        fitToSampleRates(parameters, recordings, notes);
    parameters.validate();
}

void fitVocabulary(Parameters& parameters, Index frames, QStringList& notes)
{
    constexpr Index leastFramesPerWord = 8;
    const qlonglong most = std::max<Index>(frames / leastFramesPerWord, 2);
    if (parameters[keys::vocabularySize] <= most)
        return;
    parameters.set(keys::vocabularySize, most);
    notes << Tr::tr("The vocabulary was cut to %1 words, because there is little audio.").arg(most);
}

void fitDocuments(Parameters& parameters, Index frames, double frameS, QStringList& notes)
{
    constexpr Index leastDocuments = 16;
    // About a third of a unit.
    const double automaticHops = parameters[keys::song] == SongPace::Quick ? 16 : 32;
    if (parameters.isAutomatic(keys::documentS))
        parameters.set(keys::documentS, std::min(automaticHops * parameters[keys::hopS], 600.0));
    const double longestS = static_cast<double>(std::max<Index>(frames / leastDocuments, 2)) * frameS;
    if (parameters[keys::documentS] <= longestS + frameS / 2)
        return;
    parameters.set(keys::documentS, std::max(longestS, 0.0005));
    notes << Tr::tr("Topic bars were shortened to %1 s, because there is little audio.").arg(longestS);
}

} // namespace refrain
