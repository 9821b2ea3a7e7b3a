#include "core/pipeline/motifs/ExampleSearch.h"

#include "core/features/BergamaschiFeatures.h"
#include "core/motifs/Search.h"
#include "core/motifs/Windows.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/motifs/ProfileFeatures.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"

#include <bit>

namespace refrain {
namespace {

/// The feature frames of an example.
struct SearchPattern {
    Index pool = 1; ///< A power of two, so that examples of about one length share their recordings' frames.
    Index firstFrame = 0;
    BinRange bands;
    Matrix frames;
};

Matrix inBands(MatrixView frames, BinRange bands)
{
    Matrix part = Matrix::uninitialised(frames.rows, bands.count);
    for (Index frame = 0; frame < frames.rows; ++frame)
        part.setRow(frame, frames.row(frame).subspan(bands.first, bands.count));
    return part;
}

BinRange bandsOf(const Box& box, const ForegroundSettings& view)
{
    if (!box.lowHz || !box.highHz || *box.highHz <= *box.lowHz)
        return {0, view.bands};
    const FilterBank bank = view.filterBank();
    BinRange bands;
    for (Index band = 0; band < bank.bands(); ++band) {
        if (bank.centreHz(static_cast<double>(band + 1)) <= *box.lowHz)
            ++bands.first;
        else if (bank.centreHz(static_cast<double>(band - 1)) < *box.highHz)
            ++bands.count;
    }
    if (bands.count == 0)
        fail(Tr::tr("The example lies at %1–%2 Hz, outside the %3–%4 Hz that are searched. Change the lowest or "
                    "highest frequency (min_hz, max_hz).")
                 .arg(qRound(*box.lowHz))
                 .arg(qRound(*box.highHz))
                 .arg(view.minHz)
                 .arg(view.maxHz));
    return bands;
}

/// Returns how many frames to average for an example. Coarse steps forgive small differences of timing.
Index poolFor(const SearchExample& example, double stepS)
{
    constexpr double leastFrames = 12;
    const Box& box = example.label;
    const double durationS = example.recording.info.durationS();
    if (!(box.onsetS >= 0 && box.onsetS < std::min(box.offsetS, durationS)))
        failOn(example.recording.path,
               Tr::tr("lasts %1 s, so nothing lies from %2 to %3 s").arg(durationS).arg(box.onsetS).arg(box.offsetS));
    const double frames = (std::min(box.offsetS, durationS) - box.onsetS) / stepS;
    return static_cast<Index>(std::bit_floor(static_cast<std::size_t>(std::max(frames / leastFrames, 1.0))));
}

/// A recording's frames at each pool, made from the finest as they are needed.
class PooledSeries {
public:
    PooledSeries(const Recording& recording, const ProfilePlan& plan, const Context& context)
        : finest_(profileFrames(recording, plan, context)), finestPool_(plan.pool)
    {
    }

    const Matrix& frames(Index pool)
    {
        if (pool != finestPool_ && !coarser_.contains(pool))
            coarser_[pool] = pooledFrames(finest_->frames, pool / finestPool_);
        return pool == finestPool_ ? finest_->frames : coarser_[pool];
    }
    TimeGrid grid(Index pool) const { return finest_->grid.grouped(pool / finestPool_); }

private:
    std::shared_ptr<const ProfileFrames> finest_;
    Index finestPool_;
    std::map<Index, Matrix> coarser_;
};

/// Sets the pattern's frames. They include a little of each side, so that a short sound does not match part of a long
/// one.
void cutPattern(SearchPattern& pattern, const SearchExample& example, PooledSeries& series)
{
    const Matrix& frames = series.frames(pattern.pool);
    const TimeGrid grid = series.grid(pattern.pool);
    const double offsetS = std::min(example.label.offsetS, example.recording.info.durationS());
    const double marginS = 0.15 * (offsetS - example.label.onsetS);
    pattern.firstFrame = std::clamp<Index>(grid.cellAt(example.label.onsetS - marginS), 0, frames.rows() - 1);
    const Index end = std::min(grid.cellAt(offsetS + marginS) + 1, frames.rows());
    pattern.frames = inBands(frames.middleRows(pattern.firstFrame, end - pattern.firstFrame), pattern.bands);
}

std::vector<SearchMatch> matchesIn(const Recording& recording, PooledSeries& series, const SearchExample& example,
                                   const SearchPattern& pattern, Index most, const Task& task)
{
    const Matrix& all = series.frames(pattern.pool);
    const Matrix narrowed = pattern.bands.count < all.cols() ? inBands(all, pattern.bands) : Matrix();
    const auto own = recording.id == example.recording.id ? std::optional(pattern.firstFrame) : std::nullopt;
    std::vector<SearchMatch> matches;
    for (const WindowMatch& match : bestWindows(pattern.frames, narrowed.empty() ? all : narrowed, most, own, task)) {
        const double shiftS = static_cast<double>(match.window - pattern.firstFrame) * series.grid(pattern.pool).stepS;
        const Label& given = example.label;
        matches.push_back({recording.id,
                           {std::max(given.onsetS + shiftS, 0.0),
                            std::min(std::min(given.offsetS, example.recording.info.durationS()) + shiftS,
                                     recording.info.durationS()),
                            given.name, given.lowHz, given.highHz},
                           match.similarity});
    }
    return matches;
}

} // namespace

SearchResults searchByExample(std::span<const SearchExample> examples, std::span<const Recording> recordings,
                              const Parameters& parameters, Index mostMatches, const Context& context)
{
    context.onStep(Tr::tr("Searching"));
    std::map<Id, std::vector<std::size_t>> examplesIn;
    std::vector<Recording> sources;
    for (std::size_t e = 0; e < examples.size(); ++e) {
        if (!examplesIn.contains(examples[e].recording.id))
            sources.push_back(examples[e].recording);
        examplesIn[examples[e].recording.id].push_back(e);
    }
    // The examples' recordings choose the band and time scale: they are the ones sure to hold the sound.
    // A clip is too little to go by.
    constexpr double shortestSurveyS = 10;
    const bool areClips =
        std::ranges::all_of(sources, [](auto& one) { return one.info.durationS() < shortestSurveyS; });
    ProfilePlan plan = planProfile(areClips ? recordings : std::span<const Recording>(sources),
                                   {.pool = 1, .followsSound = false}, parameters, nullptr, context.task.silent());
    const ForegroundSettings view = unitSettings(plan.fitted).foreground;
    std::vector<SearchPattern> patterns;
    for (const SearchExample& example : examples)
        patterns.push_back({.pool = poolFor(example, view.stepS()), .bands = bandsOf(example.label, view)});
    plan.pool = std::ranges::min(patterns, {}, &SearchPattern::pool).pool;
    plan.stepS *= static_cast<double>(plan.pool);

    const Context quiet = context.part(0, 0);
    parallelFor(std::ssize(sources), context.task.part(0, 0.2), [&](Index i) {
        PooledSeries series(sources[i], plan, quiet);
        for (const std::size_t e : examplesIn.at(sources[i].id))
            cutPattern(patterns[e], examples[e], series);
    });

    std::vector found(recordings.size(), std::vector<std::vector<SearchMatch>>(examples.size()));
    SearchResults results;
    results.notes = tryEach(std::ssize(recordings), context.task.part(0.2, 1), [&](Index i) {
        PooledSeries series(recordings[i], plan, quiet);
        for (std::size_t e = 0; e < examples.size(); ++e)
            found[i][e] = matchesIn(recordings[i], series, examples[e], patterns[e], mostMatches, quiet.task);
    });
    results.notes.removeAll(QString());
    if (results.notes.size() == std::ssize(recordings))
        fail(results.notes.join('\n'));
    for (std::size_t e = 0; e < examples.size(); ++e) {
        std::vector<SearchMatch>& best = results.matches.emplace_back();
        for (const auto& inRecording : found)
            best.insert(best.end(), inRecording[e].begin(), inRecording[e].end());
        std::ranges::stable_sort(best, std::greater(), &SearchMatch::similarity);
        best.resize(std::min(std::ssize(best), mostMatches));
        const auto& [recording, box] = examples[e];
        if (best.empty())
            results.notes << Tr::tr("Nothing is like the example at %1 s in %2. It may hold no sound above the noise.")
                                 .arg(QString::number(box.onsetS), recording.name());
        else if (std::min(box.offsetS, recording.info.durationS()) - box.onsetS > recording.info.durationS() / 2)
            results.notes << Tr::tr(
                                 "The example fills most of %1, so some of it may be taken for noise. One with a few "
                                 "seconds of background around it finds better matches.")
                                 .arg(recording.name());
    }
    return results;
}

LabelledMatches labelMatches(Project& project, std::span<const SearchMatch> matches, const QString& name)
{
    LabelledMatches counts;
    project.edit([&] {
        const Id set = editableSet(project);
        const ProjectState before = project.state();
        const Id shown = shownAs(before, set);
        std::map<Id, Labels> byRecording;
        for (const auto& [recording, match, similarity] : matches) {
            const Box* unit = sameSoundIn(*before.labels(shown, recording), match);
            const Box& box = unit ? *unit : match;
            const auto isAdded = [&](const Box& added) { return added == box; };
            if (!sameSoundIn(*before.labels(set, recording), match) &&
                std::ranges::none_of(byRecording[recording], isAdded))
                byRecording[recording].push_back({{box, name}});
        }
        for (const auto& [recording, labels] : byRecording) {
            LabelChange change{.set = set, .recording = recording, .added = labels};
            project.changeLabels(change);
            counts.added += std::ssize(labels);
            counts.unitsReplaced += std::ssize(*before.labels(shown, recording)) + std::ssize(labels) -
                                    std::ssize(*project.state().labels(shown, recording));
        }
    });
    return counts;
}

} // namespace refrain
