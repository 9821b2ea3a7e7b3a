#include "core/units/SongScale.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"

#include "core/base/Median.h"
#include <bit>
#include <numeric>

namespace refrain {
namespace {

constexpr double excerptS = 20;
constexpr double enoughDbS = 200;       ///< The tonal sound needed to be sure of a song.
constexpr double typicalUnitHops = 100; ///< A unit's usual length in hops, for either SongKind.

/// The amount, in dB seconds, by which cells exceed both the noise and the bands around them.
struct TonalSound {
    std::vector<double> byBand;
    std::vector<double> byFrame;
    double stepS = 0;
    double total = 0;
};

struct Excerpt {
    const SurveySource* recording;
    double startS;
    TonalSound tonal;

    Buffer<float> read(int sampleRate) const
    {
        const Samples samples = recording->open(sampleRate);
        const auto first = std::min(static_cast<Index>(startS * sampleRate), samples.length);
        const auto end = std::min(static_cast<Index>((startS + excerptS) * sampleRate), samples.length);
        Buffer<float> scratch;
        const std::span<const float> sound = samples.read(first, end, scratch);
        return {sound.begin(), sound.end()};
    }
};

/// Returns up to 64 excerpts in golden-ratio order, so that any first few are spread over all the audio.
std::vector<Excerpt> spreadExcerpts(std::span<const SurveySource> recordings)
{
    std::vector<Excerpt> all;
    for (const SurveySource& recording : recordings) {
        for (Index i = 0; i == 0 || (i + 0.5) * excerptS < recording.durationS; ++i)
            if (i == 0 || recording.isRecorded(i * excerptS, (i + 1) * excerptS))
                all.push_back({&recording, i * excerptS});
    }
    std::vector<Excerpt> spread;
    std::vector<bool> taken(all.size());
    for (int i = 1; i <= 256 && spread.size() < 64; ++i) {
        const auto index = static_cast<std::size_t>(std::fmod(i * 0.6180339887, 1) * static_cast<double>(all.size()));
        if (!taken[index])
            spread.push_back(all[index]);
        taken[index] = true;
    }
    return spread;
}

struct Resolution {
    double minWindowS;
    double hopS;
    double clickS;
    double kneeHz;
};
/// A resolution that is fine enough for a bird and still removes clicks.
constexpr Resolution songResolution{0.03, 0.016, 0.08, 600};
/// The resolution for slowed-down ultrasound. It keeps clicks, because even a slowed bat's sweep is as short as one.
constexpr Resolution sweepResolution{0.003, 0.002, 0, 3000};

/// A spectrogram that covers all frequencies.
struct WideView {
    ForegroundSettings settings;
    FilterBank bank;
    double minHz = 0;
    double maxHz = 0;

    static WideView at(int sampleRate, const Resolution& resolution, double minHz, double maxHz)
    {
        constexpr double lowestHz = 10, bandWidth = 0.04;
        const int window = static_cast<int>(std::bit_ceil(static_cast<unsigned>(resolution.minWindowS * sampleRate)));
        const ForegroundSettings settings{.sampleRate = sampleRate,
                                          .windowS = static_cast<double>(window) / sampleRate,
                                          .hopS = resolution.hopS,
                                          .noiseWindowS = 640 * resolution.hopS,
                                          .clickS = resolution.clickS};
        const int bands = static_cast<int>(
            std::log((sampleRate / 2.0 + resolution.kneeHz) / (lowestHz + resolution.kneeHz)) / bandWidth);
        return {settings,
                FilterBank::logarithmic(sampleRate, settings.stft().fftSamples(), std::max(bands, 12), lowestHz,
                                        sampleRate / 2.0, resolution.kneeHz),
                minHz, maxHz};
    }

    TonalSound tonalSound(std::span<const float> samples, const Task& task) const
    {
        constexpr Index reach = 4;
        constexpr float clearDb = 6;
        const Matrix cells =
            separateForeground(bandPower(samples, settings.stft(), bank, task), settings, task).aboveNoiseDb;
        TonalSound tonal{std::vector<double>(cells.cols()), std::vector<double>(cells.rows()), settings.stepS()};
        for (Index frame = 0; frame < cells.rows(); ++frame) {
            const auto row = cells.row(frame);
            for (Index band = 0; band < cells.cols(); ++band) {
                if (row[band] <= clearDb || bank.centreHz(band) < minHz || bank.centreHz(band) > maxHz)
                    continue;
                const auto here = row.begin() + band;
                const float below = *std::min_element(here - std::min(reach, band), here + 1);
                const float above = *std::min_element(here, here + std::min(reach + 1, cells.cols() - band));
                const double dbS = std::max(row[band] - std::max(below, above) - clearDb, 0.F) * tonal.stepS;
                tonal.byBand[band] += dbS;
                tonal.byFrame[frame] += dbS;
                tonal.total += dbS;
            }
        }
        return tonal;
    }
};

/// Returns the index at which the cumulative sum of `weights` reaches `share` of their total.
Index weightedQuantile(std::vector<double> weights, double share)
{
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return std::ranges::lower_bound(weights, share * weights.back()) - weights.begin();
}

/// Returns, for each frame of the excerpt's tonal sound, the length in hops of the longest unit there, or 0.
std::vector<Index> unitLengths(const Excerpt& excerpt, UnitSettings settings)
{
    constexpr Index blurFrames = 2; // In frames of the WideView.
    settings.detector.paddingS = 0;
    const ForegroundSettings& view = settings.foreground;
    const Matrix power = bandPower(excerpt.read(view.sampleRate), view.stft(), view.filterBank());
    const std::vector<float> evidence = soundEvidence(separateForeground(power, view), settings.detector, view.stepS());
    const TimeGrid fine = TimeGrid::centred(view.stepS()), wide = TimeGrid::centred(excerpt.tonal.stepS);
    std::vector<Index> lengths(excerpt.tonal.byFrame.size());
    for (const FrameSpan span : findSpans(evidence, settings.detector, view.stepS())) {
        const Index last = std::min(wide.cellAt(fine.edge(span.end)) + blurFrames, std::ssize(lengths) - 1);
        for (Index frame = std::max<Index>(wide.cellAt(fine.edge(span.begin)) - blurFrames, 0); frame <= last; ++frame)
            lengths[frame] = std::max(lengths[frame], span.size());
    }
    return lengths;
}

/// Returns the median length of the units that hold the tonal sound, or 0 if these settings miss most of that sound.
double typicalUnitS(std::span<const Excerpt> excerpts, const UnitSettings& settings, const Task& task)
{
    std::vector<std::vector<Index>> lengths(excerpts.size());
    parallelFor(std::ssize(excerpts), task, [&](Index i) { lengths[i] = unitLengths(excerpts[i], settings); });
    std::vector<double> byLength(1);
    for (std::size_t i = 0; i < excerpts.size(); ++i) {
        byLength.resize(std::max<std::size_t>(byLength.size(), std::ranges::max(lengths[i]) + 1));
        for (std::size_t frame = 0; frame < lengths[i].size(); ++frame)
            byLength[lengths[i][frame]] += excerpts[i].tonal.byFrame[frame];
    }
    if (weightedQuantile(byLength, 0.5) == 0)
        return 0;
    byLength[0] = 0;
    return static_cast<double>(weightedQuantile(byLength, 0.5)) * settings.foreground.stepS();
}

/// Reads excerpts until enough song is heard, and returns those with song, the clearest first.
std::vector<Excerpt> excerptsWithSong(std::vector<Excerpt> excerpts, const WideView& wide, const Task& task)
{
    constexpr Index batch = 8;
    constexpr double minDbS = 2;
    std::vector<Excerpt> withSong;
    double tonalDbS = 0;
    for (Index first = 0; first < std::ssize(excerpts) && tonalDbS < enoughDbS; first += batch) {
        const auto next = std::span(excerpts).subspan(first, std::min(batch, std::ssize(excerpts) - first));
        parallelFor(std::ssize(next), task, [&](Index i) {
            try {
                next[i].tonal = wide.tonalSound(next[i].read(wide.settings.sampleRate), task);
            } catch (const Error&) {
                next[i].tonal = {}; // The analysis proper reports a recording that cannot be read.
            }
        });
        for (Excerpt& excerpt : next) {
            if (excerpt.tonal.total >= minDbS) {
                tonalDbS += excerpt.tonal.total;
                withSong.push_back(std::move(excerpt));
            }
        }
    }
    std::ranges::stable_sort(withSong, std::greater(), [](const Excerpt& excerpt) { return excerpt.tonal.total; });
    return withSong;
}

SongKind kindAt(double hopS)
{
    return hopS > 0.005 ? SongKind::Slow : SongKind::Quick;
}

/// Returns the nearer SongKind's settings scaled to this hop, with the band shifted by octaves to suit the song.
UnitSettings settingsFor(double hopS, const SongScale& song, int sampleRate)
{
    const UnitSettings preset = UnitSettings::of(kindAt(hopS));
    UnitSettings settings = preset.slowedBy(hopS / preset.foreground.hopS);
    ForegroundSettings& view = settings.foreground;
    double shift = 1;
    while (song.centreHz > 0.7 * shift * view.maxHz)
        shift *= 2;
    while (song.centreHz < shift * view.minHz)
        shift /= 2;
    view.sampleRate = static_cast<int>(view.sampleRate * shift);
    view.maxHz *= shift;
    view.minHz *= shift;
    return settings.limitedTo(sampleRate);
}

struct Survey {
    SongScale song;
    double tonalDbS = 0;
};

int medianRate(const std::vector<Excerpt>& excerpts)
{
    std::vector<int> rates(excerpts.size());
    std::ranges::transform(excerpts, rates.begin(), [](const Excerpt& part) { return part.recording->sampleRate; });
    return medianOf(std::move(rates));
}

Survey surveyAt(std::span<const SurveySource> recordings, const Resolution& resolution, double minHz, double maxHz,
                const Task& task)
{
    std::vector<Excerpt> excerpts = spreadExcerpts(recordings);
    const int sampleRate = medianRate(excerpts);
    const WideView wide = WideView::at(sampleRate, resolution, minHz, maxHz);
    excerpts = excerptsWithSong(std::move(excerpts), wide, task.silent());
    if (excerpts.empty())
        return {{.settings = UnitSettings::of(SongKind::Slow).limitedTo(sampleRate)}};

    std::vector<double> spectrum(wide.bank.bands());
    for (const Excerpt& excerpt : excerpts)
        std::ranges::transform(spectrum, excerpt.tonal.byBand, spectrum.begin(), std::plus());
    const auto hzAt = [&](double share) { return wide.bank.centreHz(weightedQuantile(spectrum, share)); };
    SongScale song{.lowHz = hzAt(0.05), .centreHz = hzAt(0.5), .highHz = hzAt(0.95)};
    excerpts.resize(std::min<std::size_t>(excerpts.size(), 6));
    const auto tryHop = [&](double hopS) {
        song.kind = kindAt(hopS);
        song.settings = settingsFor(hopS, song, sampleRate);
        song.typicalUnitS = typicalUnitS(excerpts, song.settings, task.silent());
    };

    // Animals that sing higher sing faster, so a high song is tried at the quick scale first. The slow scale is tried
    // if that finds too little, or finds long units, which may be pieces of a whale's cry. The lower the song, the
    // shorter the units that count as long.
    constexpr double lowestQuickHz = 650, surelyQuickHz = 2500, tolerance = 4;
    const double quickS = UnitSettings::of(SongKind::Quick).foreground.hopS;
    const double longestQuickS =
        tolerance * typicalUnitHops * quickS * std::min(std::pow(song.centreHz / surelyQuickHz, 2), 1.0);
    const bool high = song.centreHz > lowestQuickHz;
    if (high)
        tryHop(quickS);
    if (song.typicalUnitS == 0 || song.typicalUnitS > longestQuickS)
        tryHop(UnitSettings::of(SongKind::Slow).foreground.hopS);
    const double hopS = song.settings.foreground.hopS, misfit = song.typicalUnitS / (typicalUnitHops * hopS);
    if (misfit > tolerance || (high && misfit > 0 && misfit < 1 / tolerance))
        tryHop(hopS * std::exp2(std::trunc(std::log2(misfit))));
    return {song, std::accumulate(spectrum.begin(), spectrum.end(), 0.0)};
}

/// Surveys the recordings slowed down, as a time-expansion bat detector does, and returns the result at true speed.
Survey surveyUltrasound(std::span<const SurveySource> recordings, double minHz, double maxHz, const Task& task)
{
    constexpr int slower = 8;
    constexpr double lowestHz = 15'000;
    std::vector<SurveySource> slowed;
    for (const SurveySource& recording : recordings)
        slowed.push_back(
            {slower * recording.durationS, recording.sampleRate / slower,
             [&recording](int rate) { return recording.open(slower * rate); },
             [&recording](double fromS, double toS) { return recording.isRecorded(fromS / slower, toS / slower); }});
    Survey survey = surveyAt(slowed, sweepResolution, std::max(minHz, lowestHz) / slower, maxHz / slower, task);
    SongScale& song = survey.song;
    song.settings = song.settings.slowedBy(1.0 / slower);
    song.typicalUnitS /= slower;
    ForegroundSettings& view = song.settings.foreground;
    view.sampleRate *= slower;
    for (double* hz : {&song.lowHz, &song.centreHz, &song.highHz, &view.minHz, &view.maxHz})
        *hz *= slower;
    return survey;
}

} // namespace

SongScale surveySong(std::span<const SurveySource> recordings, double minHz, double maxHz, const Task& task)
{
    constexpr int minUltrasonicRate = 96'000;
    if (recordings.empty())
        return {};
    const Survey audible = surveyAt(recordings, songResolution, minHz, maxHz, task);
    if (audible.tonalDbS >= enoughDbS || medianRate(spreadExcerpts(recordings)) < minUltrasonicRate)
        return audible.song;
    const Survey ultrasonic = surveyUltrasound(recordings, minHz, maxHz, task);
    return (ultrasonic.tonalDbS > audible.tonalDbS && ultrasonic.song.typicalUnitS > 0 ? ultrasonic : audible).song;
}

} // namespace refrain
