#include "core/pipeline/song/TypeMeasures.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/units/UnitMeter.h"
#include "core/text/Text.h"

#include <limits>

namespace refrain {
namespace {

constexpr Index measuredPerType = 40, typeMeasureCount = 12;
constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();
using TypeMeasureRow = std::array<double, typeMeasureCount>;

/// Returns the measurements to compare. Times and frequencies are logarithms, so that an octave counts the same at any
/// pitch.
TypeMeasureRow comparedMeasures(const UnitMeasures& unit)
{
    const auto logOf = [](double value) { return value > 0 ? std::log(value) : unmeasured; };
    const BoxMeasures spectrum = unit.spectrum.value_or(BoxMeasures{.aggregateEntropyBits = unmeasured});
    const ContourMeasures pitch = unit.pitch.value_or(ContourMeasures{});
    return {logOf(unit.box.offsetS - unit.box.onsetS),
            logOf(spectrum.peakHz),
            logOf(spectrum.quantilesHz.front()),
            logOf(spectrum.quantilesHz.back()),
            spectrum.aggregateEntropyBits,
            logOf(pitch.startHz),
            logOf(pitch.endHz),
            logOf(pitch.minHz),
            logOf(pitch.maxHz),
            logOf(pitch.maxHz) - logOf(pitch.minHz),
            logOf(pitch.startHz) - logOf(pitch.endHz),
            unit.pitch ? pitch.inflections : unmeasured};
}

struct SampledUnit {
    Id recording;
    const Box* box;
    int type;
};

/// Returns an even sample of each type, in the order of the recordings, so that few files are open at a time.
std::vector<SampledUnit> sampleOfEachType(const SongStructure& structure, const ProjectState& project)
{
    QHash<QString, Id> ids;
    for (const Recording& recording : project.recordings)
        ids[recording.path] = recording.id;
    std::vector<std::vector<SampledUnit>> byType(structure.typeNames.size());
    for (const SongStructure::Sequence& sequence : structure.sequences) {
        if (!ids.contains(sequence.path))
            fail(Tr::tr("The weighted similarity needs the sound of the units. Use a project, or a folder of "
                        "recordings with their labels."));
        for (std::size_t i = 0; i < sequence.units.size(); ++i)
            byType[sequence.types[i]].push_back({ids[sequence.path], &sequence.units[i], sequence.types[i]});
    }
    std::vector<SampledUnit> sample;
    for (const std::vector<SampledUnit>& units : byType)
        for (const Index i : Random(0).stratifiedSample(std::ssize(units), measuredPerType))
            sample.push_back(units[i]);
    std::ranges::stable_sort(sample, {}, &SampledUnit::recording);
    return sample;
}

} // namespace

Matrix measureTypes(const SongStructure& structure, const ProjectState& project, const Task& task)
{
    const std::vector<SampledUnit> sample = sampleOfEachType(structure, project);
    const UnitAudio audio(project, loadAnalysis(project).get());
    const UnitMeter meter(audio);
    std::vector<TypeMeasureRow> rows(sample.size());
    parallelFor(std::ssize(sample), task, [&](Index i) {
        rows[i] = comparedMeasures(meter.measure(sample[i].recording, Label(*sample[i].box, {}), task.silent()));
    });
    Matrix means(structure.typeNames.size(), typeMeasureCount), counts = means;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        for (Index column = 0; column < typeMeasureCount; ++column) {
            if (!std::isnan(rows[i][column])) {
                means(sample[i].type, column) += static_cast<float>(rows[i][column]);
                ++counts(sample[i].type, column);
            }
        }
    }
    std::ranges::transform(means.values(), counts.values(), means.data(), [](float sum, float count) {
        return count > 0 ? sum / count : static_cast<float>(unmeasured);
    });
    return means;
}

} // namespace refrain
