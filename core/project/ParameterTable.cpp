#include "core/project/Parameters.h"
#include "core/text/Text.h"
#include "core/topics/GibbsKernel.h"

namespace refrain {
namespace {

// clang-format off
std::vector<Setting> featureParameters()
{
    return {
        {.name = keys::channel, .label = Tr::tr("Channel"),
         .help = Tr::tr("The channel to analyse, counted from 1. With 0, all channels are mixed. By default it is the first that has sound, in each recording."),
         .kind = Setting::Integer, .defaultValue = "auto", .least = 0, .most = 1024, .canBeAutomatic = true},
        {.name = keys::song, .label = Tr::tr("Kind of song"),
         .help = Tr::tr("Decides what counts as noise and how units are told apart. Its time spans scale with the step between windows."),
         .kind = Setting::Choice, .defaultValue = "slow",
         .options = {{"auto", Tr::tr("Decide from the audio")}, {"slow", Tr::tr("Distant, among noise and echoes")}, {"quick", Tr::tr("Close, loud and rapid")}}},
        {.name = keys::features, .label = Tr::tr("Features"),
         .help = Tr::tr("What words and topics are made of. Noise-robust words keep ships and weather out of the topics, and tell a sweep from a tone."),
         .kind = Setting::Choice, .defaultValue = "paper",
         .options = {{"robust", Tr::tr("Noise-robust words")}, {"paper", Tr::tr("Spectrogram, as in Bergamaschi 2018")},
                     {"mel", Tr::tr("Mel spectrogram")}, {"mfcc", Tr::tr("MFCC")}, {"pcen", Tr::tr("PCEN")}}},
        {.name = keys::minHz, .label = Tr::tr("Lowest frequency"),
         .help = Tr::tr("Sound below this is left out."),
         .defaultValue = 50.0, .least = 0, .most = 500'000, .unit = "Hz", .canBeAutomatic = true},
        {.name = keys::maxHz, .label = Tr::tr("Highest frequency"),
         .help = Tr::tr("Sound above this is left out."),
         .defaultValue = 2000.0, .least = 1, .most = 500'000, .unit = "Hz", .canBeAutomatic = true},
        {.name = keys::windowS, .label = Tr::tr("Window length"),
         .help = Tr::tr("The stretch of sound behind each column of the spectrogram. Longer shows pitch more finely; shorter shows timing more finely."),
         .defaultValue = 0.032, .least = 0.0001, .most = 30, .unit = "s", .canBeAutomatic = true},
        {.name = keys::hopS, .label = Tr::tr("Step between windows"),
         .help = Tr::tr("The time from one column of the spectrogram to the next."),
         .defaultValue = 0.016, .least = 0.00005, .most = 30, .unit = "s", .advanced = true, .canBeAutomatic = true},
        {.name = keys::sampleRate, .label = Tr::tr("Sample rate"),
         .help = Tr::tr("Recordings are brought to this rate before the analysis."),
         .kind = Setting::Integer, .defaultValue = 32000, .least = 100, .most = 1'000'000, .unit = "Hz", .advanced = true, .canBeAutomatic = true},
        {.name = keys::bands, .label = Tr::tr("Frequency bands"),
         .help = Tr::tr("How many bands the spectrum is summed into, for units and for all features but the plain spectrogram."),
         .kind = Setting::Integer, .defaultValue = 64, .least = 8, .most = 256, .advanced = true, .canBeAutomatic = true},
        {.name = keys::otherVoices, .label = Tr::tr("Other voices"),
         .help = Tr::tr("Further bands and time scales in which to find units: “auto”, “none”, or a list such as 500-10000:0.001:quick, with the band in hertz, the step in seconds and the kind of song."),
         .kind = Setting::Text, .defaultValue = "none", .advanced = true},
        {.name = keys::setNoiseAside, .label = Tr::tr("Set noise aside"),
         .help = Tr::tr("Leaves out knocks, thumps, waves and the like. Turn it off for an animal whose sounds are like those."),
         .kind = Setting::Flag, .defaultValue = true},
        {.name = keys::rangeDb, .label = Tr::tr("Level range"),
         .help = Tr::tr("Sound this far below the loudest moment of a recording counts as silence. Noise-robust words and PCEN do not use it."),
         .defaultValue = 80.0, .least = 10, .most = 150, .unit = "dB", .advanced = true},
        {.name = keys::smoothingCells, .label = Tr::tr("Smoothing"),
         .help = Tr::tr("How much the spectrogram is blurred against noise: the standard deviation of a Gaussian filter, in cells. Noise-robust words do not use it."),
         .defaultValue = 2.0, .least = 0, .most = 20},
    };
}

std::vector<Setting> topicParameters()
{
    return {
        {.name = keys::vocabularySize, .group = Stage::Vocabulary, .label = Tr::tr("Number of building blocks"),
         .help = Tr::tr("Each column of the spectrogram is replaced by the nearest of this many typical columns (its word, in topic modelling)."),
         .kind = Setting::Integer, .defaultValue = 1000, .least = 2, .most = 10'000},
        {.name = keys::trainingHours, .group = Stage::Vocabulary, .label = Tr::tr("Audio to learn from"),
         .help = Tr::tr("If there is more than this, the model learns from excerpts spread evenly over it, and then labels all of it. With “auto”, it does so only where the audio would not fit in memory."),
         .defaultValue = "auto", .least = 0.001, .most = 100'000, .unit = "h", .advanced = true, .canBeAutomatic = true},
        {.name = keys::seed, .group = Stage::Vocabulary, .label = Tr::tr("Random seed"),
         .help = Tr::tr("The same seed gives the same result. Try another to see what is chance."),
         .kind = Setting::Integer, .defaultValue = 0, .least = 0, .most = 2'147'483'647, .advanced = true},
        {.name = keys::topics, .group = Stage::Topics, .label = Tr::tr("Number of topics"),
         .help = Tr::tr("How many kinds of sound to look for, background included. With “auto”, a Chinese restaurant process finds the number."),
         .kind = Setting::Integer, .defaultValue = 10, .least = 1, .most = maxTopics, .canBeAutomatic = true},
        {.name = keys::documentS, .group = Stage::Topics, .label = Tr::tr("Bar length"),
         .help = Tr::tr("The stretch of sound that gets one bar of topics (a document, in topic modelling)."),
         .defaultValue = 0.512, .least = 0.0005, .most = 600, .unit = "s", .canBeAutomatic = true},
        {.name = keys::radius, .group = Stage::Topics, .label = Tr::tr("Neighbouring bars"),
         .help = Tr::tr("How many bars on each side help to decide a bar's topics. With 0, this is plain LDA."),
         .kind = Setting::Integer, .defaultValue = 2, .least = 0, .most = 100, .advanced = true},
        {.name = keys::alpha, .group = Stage::Topics, .label = Tr::tr("Topic mixing (alpha)"),
         .help = Tr::tr("Lower values give each bar fewer topics."),
         .defaultValue = 0.01, .least = 0.00001, .most = 100, .advanced = true},
        {.name = keys::beta, .group = Stage::Topics, .label = Tr::tr("Word mixing (beta)"),
         .help = Tr::tr("Lower values give each topic fewer words."),
         .defaultValue = 0.1, .least = 0.00001, .most = 100, .advanced = true},
        {.name = keys::gamma, .group = Stage::Topics, .label = Tr::tr("New topics (gamma)"),
         .help = Tr::tr("How readily a new topic starts, when the number of topics is “auto”."),
         .defaultValue = 0.001, .least = 0.000001, .most = 100, .advanced = true},
        {.name = keys::sweeps, .group = Stage::Topics, .label = Tr::tr("Training passes"),
         .help = Tr::tr("How many times each word's topic is drawn again (Gibbs sweeps)."),
         .kind = Setting::Integer, .defaultValue = 100, .least = 1, .most = 100'000, .advanced = true},
    };
}

std::vector<Setting> unitParameters()
{
    return {
        {.name = keys::units, .group = Stage::Units, .label = Tr::tr("Units"),
         .help = Tr::tr("The detector finds each unit's edges, band and type. Bergamaschi (2018) only has runs of bars in which one topic is the strongest."),
         .kind = Setting::Choice, .defaultValue = "topics",
         .options = {{"detector", Tr::tr("From the detector")}, {"topics", Tr::tr("Runs of one topic")}}, .advanced = true},
        {.name = keys::sensitivity, .group = Stage::Units, .label = Tr::tr("Sensitivity"),
         .help = Tr::tr("Above 1, the detector finds fainter and shorter units, and takes more noise for song."),
         .defaultValue = 1.0, .least = 0.01, .most = 20},
        {.name = keys::types, .group = Stage::Units, .label = Tr::tr("Number of types"),
         .help = Tr::tr("How many types the detector's units are sorted into, at most. With “auto”, as many as can be told apart."),
         .kind = Setting::Integer, .defaultValue = "auto", .least = 1, .most = 1000, .canBeAutomatic = true},
    };
}
// clang-format on

/// Adds what the presets with a detector share to a band and a time scale.
QVariantMap discovery(QVariantMap scale)
{
    scale.insert({{"features", "robust"},
                  {"units", "detector"},
                  {"vocabulary_size", 500},
                  {"topics", 16},
                  {"alpha", 0.03},
                  {"radius", 1},
                  {"document_s", "auto"}});
    return scale;
}

std::vector<Preset> presets()
{
    return {
        // clang-format off
        {"auto", Tr::tr("Automatic"), Tr::tr("Finds each voice, with its band and time scale, in the audio."),
         discovery({{"song", "auto"}, {"min_hz", "auto"}, {"max_hz", "auto"}, {"window_s", "auto"}, {"hop_s", "auto"},
                    {"sample_rate", "auto"}, {"bands", "auto"}, {"other_voices", "auto"}})},
        {"humpback", Tr::tr("Humpback"), Tr::tr("Units of about a second, up to 4 kHz, in a noisy sea."),
         discovery({{"song", "slow"}, {"min_hz", 50.0}, {"max_hz", 4000.0}, {"window_s", 0.064}, {"hop_s", 0.016},
                    {"sample_rate", 8000}, {"bands", 64}})},
        {"songbird", Tr::tr("Songbird"), Tr::tr("Syllables of 10 to 300 ms, from 0.5 to 10 kHz."),
         discovery({{"song", "quick"}, {"min_hz", 500.0}, {"max_hz", 10000.0}, {"window_s", 0.008}, {"hop_s", 0.001},
                    {"sample_rate", 24000}, {"bands", 32}})},
        // clang-format on
        // The table's defaults are those of Bergamaschi (2018).
        {"bergamaschi2018", Tr::tr("Bergamaschi 2018"), Tr::tr("The topic model of humpback song, as published."), {}},
    };
}

} // namespace

const SettingsTable& parameterTable()
{
    static const SettingsTable table = [] {
        SettingsTable all{
            .groups = {Tr::tr("What to listen to"), Tr::tr("Building blocks"), Tr::tr("Topics"), Tr::tr("Units")},
            .presets = presets()};
        for (const auto& rows : {featureParameters(), topicParameters(), unitParameters()})
            all.rows.insert(all.rows.end(), rows.begin(), rows.end());
        return all;
    }();
    return table;
}

} // namespace refrain
