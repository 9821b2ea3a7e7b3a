#include "core/units/UnitFinder.h"

#include "core/base/Parallel.h"
#include "core/units/Voice.h"

namespace refrain {
namespace {

struct Candidate {
    FrameSpan span;
    FrameSpan described; ///< The frames for the descriptor. An example uses a matching detected span, if any.
    const MarkedUnit* example = nullptr;
};

/// Adds an example, which replaces a detected span that mostly coincides with it and is cut out of the others.
void insertExample(const MarkedUnit& example, FrameSpan marked, std::vector<Candidate>& candidates)
{
    std::vector<Candidate> kept;
    Candidate inserted{marked, marked, &example};
    for (const Candidate& candidate : candidates) {
        const FrameSpan span = candidate.span;
        if (span.overlap(marked) == 0 || candidate.example) {
            kept.push_back(candidate);
        } else if (span.intersectionOverUnion(marked) >= 0.5F) {
            inserted.described = span;
        } else {
            for (const FrameSpan rest : {FrameSpan{span.begin, marked.begin}, FrameSpan{marked.end, span.end}}) {
                if (3 * rest.size() >= span.size())
                    kept.push_back({rest, rest});
            }
        }
    }
    kept.push_back(inserted);
    candidates = std::move(kept);
}

constexpr double companyHops = 640;

/// Returns the mean fit of the units that start within `radiusS` of unit `i`. The longer ones count for more.
float fitInCompany(std::span<const Unit> units, Index i, double radiusS)
{
    double sum = 0, lengthS = 1e-9;
    for (auto other = std::ranges::lower_bound(units, units[i].onsetS - radiusS, {}, &Unit::onsetS);
         other != units.end() && other->onsetS < units[i].onsetS + radiusS; ++other) {
        sum += other->fit * (other->offsetS - other->onsetS);
        lengthS += other->offsetS - other->onsetS;
    }
    return static_cast<float>(sum / lengthS);
}

} // namespace

FrameSpan MarkedUnit::frames(double stepS) const
{
    const TimeGrid grid = TimeGrid::centred(stepS);
    const Index begin = std::max<Index>(grid.cellAt(onsetS), 0);
    return {begin, std::max(grid.cellAt(offsetS), begin) + 1};
}

void DescribedUnits::append(const DescribedUnits& later)
{
    units.insert(units.end(), later.units.begin(), later.units.end());
    descriptors.appendRows(later.descriptors);
    setAside.insert(setAside.end(), later.setAside.begin(), later.setAside.end());
}

DescribedUnits findUnits(const HeardStretch& stretch, const UnitSettings& settings, int voice,
                         std::span<const MarkedUnit> examples, const Task& task)
{
    const double stepS = settings.foreground.stepS();
    const Matrix& cells = stretch.foreground.aboveNoiseDb;
    std::vector<Candidate> candidates;
    for (const Sound& sound : stretch.sounds)
        candidates.push_back({sound.span, sound.span});
    for (const MarkedUnit& example : examples) {
        const FrameSpan frames = example.frames(stepS);
        const FrameSpan marked{std::max<Index>(frames.begin - stretch.firstFrame, 0),
                               std::min(frames.end - stretch.firstFrame, cells.rows())};
        if (marked.size() > 0)
            insertExample(example, marked, candidates);
    }
    const auto beginOf = [](const Candidate& candidate) { return candidate.span.begin; };
    std::ranges::stable_sort(candidates, {}, beginOf);
    const Index first = std::ranges::lower_bound(candidates, stretch.own.begin, {}, beginOf) - candidates.begin();
    const Index end = std::ranges::lower_bound(candidates, stretch.own.end, {}, beginOf) - candidates.begin();

    const FilterBank bank = settings.foreground.filterBank();
    const TimeGrid grid = TimeGrid::centred(stepS);
    const auto unitAt = [&](FrameSpan span, OccupiedBands bands) {
        return Unit{.onsetS = std::max(grid.edge(stretch.firstFrame + span.begin), 0.0),
                    .offsetS = std::min(grid.edge(stretch.firstFrame + span.end), stretch.recordingS),
                    .lowHz = static_cast<float>(bank.centreHz(bands.low)),
                    .highHz = static_cast<float>(bank.centreHz(bands.high)),
                    .voice = voice,
                    .middleHz = static_cast<float>(bank.centreHz(bands.middle))};
    };
    std::vector<Unit> units(candidates.size());
    DescribedUnits found{{}, Matrix::uninitialised(end - first, settings.descriptorSize())};
    parallelFor(std::ssize(candidates), task, [&](Index i) {
        const auto& [span, described, example] = candidates[i];
        const MatrixView sound = cells.middleRows(described.begin, described.size());
        Unit& unit = units[i] = unitAt(span, occupiedBands(sound));
        unit.confidence = example ? 1 : spanConfidence(stretch.evidence, span, settings.detector, stepS);
        unit.fit = voiceFit(settings.foreground, unit.middleHz, static_cast<double>(span.size()) * stepS);
        if (example) {
            unit.onsetS = example->onsetS;
            unit.offsetS = example->offsetS;
            unit.exampleName = example->name;
        }
        if (i < first || i >= end)
            return;
        const Index before = i == 0 ? longestGapFrames : described.begin - candidates[i - 1].described.end;
        const bool last = i + 1 == std::ssize(candidates);
        describeUnit(sound, stretch.power.middleRows(described.begin, described.size()), before,
                     last ? longestGapFrames : candidates[i + 1].described.begin - described.end,
                     found.descriptors.row(i - first));
    });
    for (Index i = first; i < end; ++i) {
        found.units.push_back(units[i]);
        found.units.back().fit = fitInCompany(units, i, companyHops * stepS);
    }
    for (const auto& [span, bands] : stretch.setAside)
        if (span.begin >= stretch.own.begin && span.begin < stretch.own.end)
            found.setAside.push_back(unitAt(span, bands));
    return found;
}

} // namespace refrain
