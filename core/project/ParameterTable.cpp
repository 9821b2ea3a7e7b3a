#include "core/project/Parameters.h"
#include "core/text/Text.h"
#include "core/topics/GibbsKernel.h"

namespace refrain {
namespace {

// clang-format off
std::vector<Parameter> featureParameters()
{
    return {
        {.name = "channel", .label = Tr::tr("Channel"),
         .help = Tr::tr("The channel to analyse, counted from 1. With 0, all channels are mixed."),
         .kind = Parameter::Integer, .standard = 1, .least = 0, .most = 1024},
        {.name = "min_hz", .label = Tr::tr("Lowest frequency"),
         .help = Tr::tr("Sound below this is left out."),
         .standard = 50.0, .least = 0, .most = 500'000, .unit = "Hz"},
        {.name = "max_hz", .label = Tr::tr("Highest frequency"),
         .help = Tr::tr("Sound above this is left out."),
         .standard = 2000.0, .least = 1, .most = 500'000, .unit = "Hz"},
        {.name = "window_s", .label = Tr::tr("Window length"),
         .help = Tr::tr("The stretch of sound behind each column of the spectrogram. Longer shows pitch more finely; shorter shows timing more finely."),
         .standard = 0.032, .least = 0.0001, .most = 30, .unit = "s"},
        {.name = "hop_s", .label = Tr::tr("Step between windows"),
         .help = Tr::tr("The time from one column of the spectrogram to the next."),
         .standard = 0.016, .least = 0.00005, .most = 30, .unit = "s", .advanced = true},
        {.name = "sample_rate", .label = Tr::tr("Sample rate"),
         .help = Tr::tr("Recordings are brought to this rate before the analysis."),
         .kind = Parameter::Integer, .standard = 32000, .least = 100, .most = 1'000'000, .unit = "Hz", .advanced = true},
        {.name = "range_db", .label = Tr::tr("Level range"),
         .help = Tr::tr("Sound this far below the loudest moment of a recording counts as silence."),
         .standard = 80.0, .least = 10, .most = 150, .unit = "dB", .advanced = true},
        {.name = "smoothing_cells", .label = Tr::tr("Smoothing"),
         .help = Tr::tr("How much the spectrogram is blurred against noise: the standard deviation of a Gaussian filter, in cells."),
         .standard = 2.0, .least = 0, .most = 20},
    };
}

std::vector<Parameter> topicParameters()
{
    return {
        {.name = "vocabulary_size", .stage = Stage::Vocabulary, .label = Tr::tr("Number of words"),
         .help = Tr::tr("Each column of the spectrogram is replaced by the nearest of this many typical columns, its word."),
         .kind = Parameter::Integer, .standard = 1000, .least = 2, .most = 10'000},
        {.name = "seed", .stage = Stage::Vocabulary, .label = Tr::tr("Random seed"),
         .help = Tr::tr("The same seed gives the same result. Try another to see what is chance."),
         .kind = Parameter::Integer, .standard = 0, .least = 0, .most = 2'147'483'647, .advanced = true},
        {.name = "topics", .stage = Stage::Topics, .label = Tr::tr("Number of topics"),
         .help = Tr::tr("How many kinds of sound to look for, background included. With “auto”, a Chinese restaurant process finds the number."),
         .kind = Parameter::Integer, .standard = 10, .least = 1, .most = maxTopics, .canBeAutomatic = true},
        {.name = "document_s", .stage = Stage::Topics, .label = Tr::tr("Bar length"),
         .help = Tr::tr("The stretch of sound that gets one bar of topics (a document, in topic modelling)."),
         .standard = 0.512, .least = 0.0005, .most = 600, .unit = "s"},
        {.name = "radius", .stage = Stage::Topics, .label = Tr::tr("Neighbouring bars"),
         .help = Tr::tr("How many bars on each side help to decide a bar's topics. With 0, this is plain LDA."),
         .kind = Parameter::Integer, .standard = 2, .least = 0, .most = 100, .advanced = true},
        {.name = "alpha", .stage = Stage::Topics, .label = Tr::tr("Topic mixing (alpha)"),
         .help = Tr::tr("Lower values give each bar fewer topics."),
         .standard = 0.01, .least = 0.00001, .most = 100, .advanced = true},
        {.name = "beta", .stage = Stage::Topics, .label = Tr::tr("Word mixing (beta)"),
         .help = Tr::tr("Lower values give each topic fewer words."),
         .standard = 0.1, .least = 0.00001, .most = 100, .advanced = true},
        {.name = "gamma", .stage = Stage::Topics, .label = Tr::tr("New topics (gamma)"),
         .help = Tr::tr("How readily a new topic starts, when the number of topics is “auto”."),
         .standard = 0.001, .least = 0.000001, .most = 100, .advanced = true},
        {.name = "sweeps", .stage = Stage::Topics, .label = Tr::tr("Training passes"),
         .help = Tr::tr("How many times each word's topic is drawn again (Gibbs sweeps)."),
         .kind = Parameter::Integer, .standard = 100, .least = 1, .most = 100'000, .advanced = true},
    };
}
// clang-format on

} // namespace

QString stageTitle(Stage stage)
{
    const QStringList titles = {Tr::tr("Spectrogram"), Tr::tr("Vocabulary"), Tr::tr("Topics"), Tr::tr("Units")};
    return titles[static_cast<int>(stage)];
}

const std::vector<Parameter>& parameterTable()
{
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> all;
        for (const auto& group : {featureParameters(), topicParameters()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return table;
}

} // namespace refrain
