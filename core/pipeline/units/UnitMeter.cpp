#include "core/pipeline/units/UnitMeter.h"

namespace refrain {
namespace {

constexpr int hzDecimals = 2, timeDecimals = 5, otherDecimals = 3;

QList<std::pair<const char*, Cell>> spectrumColumns(const BoxMeasures& m)
{
    const auto hz = [](double value) { return Cell(value, hzDecimals); };
    const auto seconds = [](double value) { return Cell(value, timeDecimals); };
    return {{"peak_hz", hz(m.peakHz)},
            {"peak_time_s", seconds(m.peakTimeS)},
            {"peak_dbfs", Cell(m.peakDb, 1)},
            {"freq_5_hz", hz(m.quantilesHz[0])},
            {"freq_25_hz", hz(m.quantilesHz[1])},
            {"center_hz", hz(m.quantilesHz[2])},
            {"freq_75_hz", hz(m.quantilesHz[3])},
            {"freq_95_hz", hz(m.quantilesHz[4])},
            {"bandwidth_50_hz", hz(m.quantilesHz[3] - m.quantilesHz[1])},
            {"bandwidth_90_hz", hz(m.quantilesHz[4] - m.quantilesHz[0])},
            {"time_5_s", seconds(m.quantilesS[0])},
            {"center_time_s", seconds(m.quantilesS[2])},
            {"time_95_s", seconds(m.quantilesS[4])},
            {"duration_50_s", seconds(m.quantilesS[3] - m.quantilesS[1])},
            {"duration_90_s", seconds(m.quantilesS[4] - m.quantilesS[0])},
            {"aggregate_entropy_bits", Cell(m.aggregateEntropyBits, otherDecimals)},
            {"average_entropy_bits", Cell(m.averageEntropyBits, otherDecimals)},
            {"wiener_entropy", Cell(m.wienerEntropy, otherDecimals)}};
}

QList<std::pair<const char*, Cell>> pitchColumns(const ContourMeasures& m)
{
    const auto hz = [](double value) { return Cell(value, hzDecimals); };
    return {{"pitch_start_hz", hz(m.startHz)},
            {"pitch_end_hz", hz(m.endHz)},
            {"pitch_min_hz", hz(m.minHz)},
            {"pitch_max_hz", hz(m.maxHz)},
            {"pitch_mean_hz", hz(m.meanHz)},
            {"pitch_range_hz", hz(m.maxHz - m.minHz)},
            {"pitch_trend", Cell(m.endHz > 0 ? m.startHz / m.endHz : 0, otherDecimals)},
            {"inflections", m.inflections},
            {"modulation_hz_per_s", hz(m.modulationHzPerS)},
            {"pitched_share", Cell(m.pitchedShare, otherDecimals)}};
}

} // namespace

QStringList UnitMeasures::headings()
{
    QStringList names = {"duration_s", "low_hz", "high_hz"};
    for (const auto& [name, cell] : spectrumColumns({}) + pitchColumns({}))
        names << name;
    return names;
}

Cells UnitMeasures::cells() const
{
    Cells row = {Cell(box.offsetS - box.onsetS, timeDecimals), Cell(box.lowHz, hzDecimals),
                 Cell(box.highHz, hzDecimals)};
    for (const auto& [name, cell] : spectrumColumns(spectrum.value_or(BoxMeasures{})))
        row << (spectrum ? cell : Cell());
    for (const auto& [name, cell] : pitchColumns(pitch.value_or(ContourMeasures{})))
        row << (pitch ? cell : Cell());
    return row;
}

SoundBox UnitMeter::boxOf(const Label& label) const
{
    if (label.lowHz && label.highHz && *label.highHz > *label.lowHz)
        return {label.onsetS, label.offsetS, *label.lowHz, *label.highHz};
    return {label.onsetS, label.offsetS, view_.minHz, view_.maxHz};
}

ForegroundSettings UnitMeter::viewOf(Id recording) const
{
    ForegroundSettings own = view_;
    own.sampleRate = audio_.recording(recording).info.sampleRate;
    return own;
}

Contour UnitMeter::contour(Id recording, const Label& label) const
{
    const ForegroundSettings own = viewOf(recording);
    std::unique_lock lock(mutex_);
    const PitchTracker& tracker = trackersByRate_.try_emplace(own.sampleRate, own).first->second;
    lock.unlock();
    return tracker.track(audio_.samples(recording, 0, label.channel), boxOf(label));
}

UnitMeasures UnitMeter::measure(Id recording, const Label& label, const Task& task) const
{
    const ForegroundSettings own = viewOf(recording);
    SoundBox box = boxOf(label);
    box.highHz = std::max(std::min(box.highHz, own.sampleRate / 2.0), box.lowHz);
    return {box, measureBox(audio_.samples(recording, 0, label.channel), own.sampleRate, own.stft(), box, task),
            measureContour(contour(recording, label))};
}

} // namespace refrain
