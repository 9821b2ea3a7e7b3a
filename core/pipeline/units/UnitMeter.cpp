#include "core/pipeline/units/UnitMeter.h"

#include "core/text/Text.h"

namespace refrain {

const std::vector<MeasureColumn>& measureColumns()
{
    static const std::vector<MeasureColumn> columns = {
        {"duration_s", Tr::tr("Length (s)"), 5},
        {"low_hz", Tr::tr("Low (Hz)"), 2},
        {"high_hz", Tr::tr("High (Hz)"), 2},
        {"peak_hz", Tr::tr("Peak frequency (Hz)"), 2},
        {"peak_time_s", Tr::tr("Peak time (s)"), 5},
        {"peak_dbfs", Tr::tr("Peak level (dBFS)"), 1},
        {"freq_5_hz", Tr::tr("Frequency 5% (Hz)"), 2},
        {"freq_25_hz", Tr::tr("Frequency 25% (Hz)"), 2},
        {"center_hz", Tr::tr("Centre frequency (Hz)"), 2},
        {"freq_75_hz", Tr::tr("Frequency 75% (Hz)"), 2},
        {"freq_95_hz", Tr::tr("Frequency 95% (Hz)"), 2},
        {"bandwidth_50_hz", Tr::tr("Bandwidth 50% (Hz)"), 2},
        {"bandwidth_90_hz", Tr::tr("Bandwidth 90% (Hz)"), 2},
        {"time_5_s", Tr::tr("Time 5% (s)"), 5},
        {"center_time_s", Tr::tr("Centre time (s)"), 5},
        {"time_95_s", Tr::tr("Time 95% (s)"), 5},
        {"duration_50_s", Tr::tr("Duration 50% (s)"), 5},
        {"duration_90_s", Tr::tr("Duration 90% (s)"), 5},
        {"aggregate_entropy_bits", Tr::tr("Aggregate entropy (bits)"), 3},
        {"average_entropy_bits", Tr::tr("Average entropy (bits)"), 3},
        {"wiener_entropy", Tr::tr("Wiener entropy"), 3},
        {"pitch_start_hz", Tr::tr("Starting pitch (Hz)"), 2},
        {"pitch_end_hz", Tr::tr("Ending pitch (Hz)"), 2},
        {"pitch_min_hz", Tr::tr("Lowest pitch (Hz)"), 2},
        {"pitch_max_hz", Tr::tr("Highest pitch (Hz)"), 2},
        {"pitch_mean_hz", Tr::tr("Mean pitch (Hz)"), 2},
        {"pitch_range_hz", Tr::tr("Pitch range (Hz)"), 2},
        {"pitch_trend", Tr::tr("Pitch trend"), 3},
        {"inflections", Tr::tr("Inflections"), 0},
        {"modulation_hz_per_s", Tr::tr("Modulation (Hz/s)"), 2},
        {"pitched_share", Tr::tr("Pitched share"), 3},
        {"level_db", Tr::tr("Level (dB)"), 2},
        {"exposure_db", Tr::tr("Exposure level (dB)"), 2},
        {"noise_db", Tr::tr("Background level (dB)"), 2},
        {"snr_db", Tr::tr("Signal to noise (dB)"), 2},
    };
    return columns;
}

std::optional<double> UnitMeasures::snrDb() const
{
    if (!spectrum || !noiseDb || spectrum->levelDb <= *noiseDb)
        return std::nullopt;
    return 10 * std::log10(std::pow(10, (spectrum->levelDb - *noiseDb) / 10) - 1);
}

std::vector<double> UnitMeasures::values() const
{
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    std::vector<double> all;
    all.reserve(measureColumns().size());
    const auto add = [&](bool measured, std::initializer_list<double> numbers) {
        for (const double number : numbers)
            all.push_back(measured ? number : none);
    };
    const BoxMeasures m = spectrum.value_or(BoxMeasures{});
    const ContourMeasures f = pitch.value_or(ContourMeasures{});
    const auto &hz = m.quantilesHz, &times = m.quantilesS;
    add(true, {box.offsetS - box.onsetS, box.lowHz, box.highHz});
    add(spectrum.has_value(), {m.peakHz, m.peakTimeS, m.peakDb, hz[0], hz[1], hz[2], hz[3], hz[4], hz[3] - hz[1],
                               hz[4] - hz[0], times[0], times[2], times[4], times[3] - times[1], times[4] - times[0],
                               m.aggregateEntropyBits, m.averageEntropyBits, m.wienerEntropy});
    add(pitch.has_value(),
        {f.startHz, f.endHz, f.minHz, f.maxHz, f.meanHz, f.maxHz - f.minHz, f.endHz > 0 ? f.startHz / f.endHz : 0,
         static_cast<double>(f.inflections), f.modulationHzPerS, f.pitchedShare});
    const double lengthS = all.front(), levelDb = calibrated(m.levelDb);
    add(spectrum.has_value(), {levelDb, lengthS > 0 ? levelDb + 10 * std::log10(lengthS) : none});
    add(true, {calibrated(noiseDb.value_or(none)), snrDb().value_or(none)});
    return all;
}

QStringList UnitMeasures::headings()
{
    QStringList names;
    for (const MeasureColumn& column : measureColumns())
        names << column.name;
    return names << "level_unit";
}

Cells UnitMeasures::cells() const
{
    Cells row;
    for (const double value : values())
        row << (std::isnan(value) ? Cell() : Cell(value, measureColumns()[row.size()].decimals));
    return row << (spectrum ? Cell(levelUnit(calibration)) : Cell());
}

SoundBox UnitMeter::boxOf(const Label& label) const
{
    if (label.lowHz && label.highHz && *label.highHz > *label.lowHz)
        return {label.onsetS, label.offsetS, *label.lowHz, *label.highHz};
    return {label.onsetS, label.offsetS, view_.minHz, view_.maxHz};
}

ForegroundSettings UnitMeter::viewOf(Id recording, const SoundBox& box) const
{
    ForegroundSettings own =
        audio_.settings(audio_.voiceOf(recording, {box.onsetS, box.offsetS, box.lowHz, box.highHz})).foreground;
    own.sampleRate = audio_.recording(recording).info.sampleRate;
    if (const double topHz = own.sampleRate / 2.0;
        (box.lowHz >= own.maxHz && box.lowHz < topHz) || (box.highHz <= own.minHz && box.highHz > 0)) {
        // The window follows the box by whole octaves, to where the box is in the top half of the band.
        const double scale =
            std::exp2(std::clamp(std::ceil(std::log2(std::min(box.highHz, topHz) / own.maxHz)), -6.0, 8.0));
        own.minHz *= scale;
        own.maxHz = std::min(own.maxHz * scale, topHz);
        for (double* seconds : {&own.windowS, &own.hopS, &own.noiseWindowS})
            *seconds /= scale;
    }
    return own;
}

Contour UnitMeter::contour(Id recording, const Label& label) const
{
    const ForegroundSettings own = viewOf(recording, boxOf(label));
    std::unique_lock lock(mutex_);
    const PitchTracker& tracker = trackers_.try_emplace({own.sampleRate, own.windowS}, own).first->second;
    lock.unlock();
    return tracker.track(audio_.samples(recording, 0, label.channel), boxOf(label));
}

UnitMeasures UnitMeter::measure(Id recording, const Label& label, const Task& task) const
{
    SoundBox box = boxOf(label);
    const ForegroundSettings own = viewOf(recording, box);
    box.highHz = std::max(std::min(box.highHz, own.sampleRate / 2.0), box.lowHz);
    const Samples samples = audio_.samples(recording, 0, label.channel);
    const Stft stft = own.stft();
    UnitMeasures measures{box,
                          measureBox(samples, own.sampleRate, stft, box, task),
                          measureContour(contour(recording, label)),
                          {},
                          calibrationOf(audio_.recording(recording))};
    if (const auto noise = measures.spectrum ? backgroundAround(samples, own.sampleRate, stft, box) : std::nullopt)
        measures.noiseDb = 10 * std::log10(noise->inBand);
    return measures;
}

BoxSpectra UnitMeter::spectra(Id recording, const Label& label) const
{
    const SoundBox box = boxOf(label);
    const ForegroundSettings own = viewOf(recording, box);
    const Samples samples = audio_.samples(recording, 0, label.channel);
    const Stft stft = own.stft();
    const double rate = own.sampleRate;
    BoxSpectra result{rate / stft.fftSamples(), stft.windowSamples() / rate, meanSpectrum(samples, rate, stft, box),
                      backgroundAround(samples, rate, stft, box).value_or(MeanPower()).spectrum};
    const UnitMeasures scale{.calibration = calibrationOf(audio_.recording(recording))};
    for (std::vector<float>* levels : {&result.soundDb, &result.noiseDb})
        for (float& level : *levels)
            level = static_cast<float>(scale.calibrated(10 * std::log10(std::max(level, 1e-20F))));
    return result;
}

} // namespace refrain
