#include "core/project/Parameters.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// What the presets that discover units share, with a band and time scale.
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

} // namespace

const std::vector<Preset>& presets()
{
    static const std::vector<Preset> all = {
        // clang-format off
        {"auto", Tr::tr("Automatic"), Tr::tr("Picks the band and the time scale from the audio."),
         discovery({{"song", "auto"}, {"min_hz", "auto"}, {"max_hz", "auto"}, {"window_s", "auto"}, {"hop_s", "auto"},
                    {"sample_rate", "auto"}, {"bands", "auto"}})},
        {"humpback", Tr::tr("Humpback"), Tr::tr("Units of about a second, up to 4 kHz, in a noisy sea."),
         discovery({{"song", "slow"}, {"min_hz", 50.0}, {"max_hz", 4000.0}, {"window_s", 0.064}, {"hop_s", 0.016},
                    {"sample_rate", 8000}, {"bands", 64}})},
        {"songbird", Tr::tr("Songbird"), Tr::tr("Syllables of 10 to 300 ms, from 0.5 to 10 kHz."),
         discovery({{"song", "quick"}, {"min_hz", 500.0}, {"max_hz", 10000.0}, {"window_s", 0.008}, {"hop_s", 0.001},
                    {"sample_rate", 24000}, {"bands", 32}})},
        // clang-format on
        // The table's defaults are the paper's.
        {"bergamaschi2018", Tr::tr("Bergamaschi 2018"), Tr::tr("The topic model of humpback song, as published."), {}},
    };
    return all;
}

} // namespace refrain
