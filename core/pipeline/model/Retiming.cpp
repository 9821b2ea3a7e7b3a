#include "core/pipeline/model/Retiming.h"

#include "core/pipeline/model/AnalysisStore.h"

namespace refrain {
namespace {

/// Takes times and frequencies from one reading of a file to another.
class Retiming {
public:
    Retiming(const AudioInfo& before, const AudioInfo& after)
        : before_(before), after_(after), factor_(static_cast<double>(after.timeExpansion) / before.timeExpansion)
    {
        Index shift = 0;
        for (const Gap& gap : after.gaps) {
            const Index storedFrame = gap.begin - shift;
            shift += gap.end - gap.begin - after.storedFramesPerGap();
            shifts_.emplace_back(static_cast<double>(storedFrame), static_cast<double>(shift));
        }
        if (!before.gaps.isEmpty() || before.frames != after.frames - shift)
            shifts_.clear();
    }

    bool movesAnything() const
    {
        const bool sameHeader = before_.sampleRate / before_.timeExpansion == after_.sampleRate / after_.timeExpansion;
        return sameHeader && (factor_ != 1 || (!shifts_.empty() && before_.frames != after_.frames));
    }

    void move(Box& box) const
    {
        const bool isPoint = box.lengthS() == 0;
        box.onsetS = timeS(box.onsetS, 0.5);
        box.offsetS = isPoint ? box.onsetS : timeS(box.offsetS, -0.5);
        for (std::optional<double>* hz : {&box.lowHz, &box.highHz})
            if (*hz)
                **hz *= factor_;
    }

private:
    /// `leaning`, in frames, decides on which side of a gap a time at its very place falls.
    double timeS(double earlierS, double leaning) const
    {
        const auto after = std::ranges::upper_bound(shifts_, earlierS * before_.sampleRate + leaning, {},
                                                    &std::pair<double, double>::first);
        return earlierS / factor_ + (after == shifts_.begin() ? 0 : after[-1].second / after_.sampleRate);
    }

    const AudioInfo& before_;
    const AudioInfo& after_;
    double factor_;
    /// For each gap that is new, its stored frame and how much later all that follows it lies.
    std::vector<std::pair<double, double>> shifts_;
};

void moveLabels(Project& project, Id recording, const Retiming& retiming)
{
    for (LabelSet set : std::vector(project.state().labelSets)) {
        if (set.kind == SetKind::FoundUnits) // They follow from the other sets.
            continue;
        LabelChange change{set.id, recording, {}, *project.state().labels(set.id, recording)};
        for (ProjectLabel& label : change.added)
            retiming.move(label);
        if (!change.added.empty())
            project.changeLabels(change);
        if (set.provenance.examples.contains(recording)) {
            for (Box& example : set.provenance.examples[recording])
                retiming.move(example);
            project.put(set);
        }
    }
}

} // namespace

Id putKeepingLabels(Project& project, const Recording& recording)
{
    const Recording* known = project.state().recording(recording.id);
    if (!known)
        return project.put(recording);
    const AudioInfo before = known->info;
    project.edit([&] {
        project.put(recording);
        if (const Retiming retiming(before, recording.info); retiming.movesAnything()) {
            moveLabels(project, recording.id, retiming);
            forgetAnalysisOf(project, recording.id);
        }
    });
    return recording.id;
}

} // namespace refrain
