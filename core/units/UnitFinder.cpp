#include "core/units/UnitFinder.h"

#include "core/base/Parallel.h"
#include "core/units/Descriptor.h"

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
}

DescribedUnits findUnits(const Stretch& stretch, const UnitSettings& settings, std::span<const MarkedUnit> examples,
                         const Task& task)
{
    const double stepS = settings.foreground.stepS();
    const Matrix& cells = stretch.foreground.aboveNoiseDb;
    const std::vector<float> evidence = soundEvidence(stretch.foreground, settings.detector, stepS);
    std::vector<Candidate> candidates;
    for (const FrameSpan span : findSpans(evidence, settings.detector, stepS))
        candidates.push_back({span, span});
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
    DescribedUnits found{std::vector<Unit>(end - first), Matrix::uninitialised(end - first, descriptorSize)};
    parallelFor(end - first, task, [&](Index row) {
        const Index i = first + row;
        const auto& [span, described, example] = candidates[i];
        const MatrixView sound = cells.middleRows(described.begin, described.size());
        const Index before = i == 0 ? longestGapFrames : described.begin - candidates[i - 1].described.end;
        const bool last = i + 1 == std::ssize(candidates);
        describeUnit(sound, before, last ? longestGapFrames : candidates[i + 1].described.begin - described.end,
                     found.descriptors.row(row));

        const auto [low, high] = occupiedBands(sound);
        Unit& unit = found.units[row];
        unit.lowHz = static_cast<float>(bank.centreHz(low));
        unit.highHz = static_cast<float>(bank.centreHz(high));
        unit.onsetS = example ? example->onsetS : std::max(grid.edge(stretch.firstFrame + span.begin), 0.0);
        unit.offsetS =
            example ? example->offsetS : std::min(grid.edge(stretch.firstFrame + span.end), stretch.recordingS);
        unit.confidence = example ? 1 : spanConfidence(evidence, span, settings.detector, stepS);
        unit.exampleName = example ? example->name : -1;
    });
    return found;
}

} // namespace refrain
