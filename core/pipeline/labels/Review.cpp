#include "core/pipeline/labels/Review.h"

#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/project/Corrections.h"
#include "core/project/LabelEdits.h"

namespace refrain {
namespace {

template <class Visit>
void visitWaiting(const ProjectState& project, Id set, Visit visit)
{
    for (const Recording& recording : project.recordings)
        for (const auto labels = project.labels(set, recording.id); const ProjectLabel& label : *labels)
            if (!label.isCorrection)
                visit(LabelRef{set, recording.id, label.id}, label);
}

} // namespace

bool awaitsReview(const ProjectState& project, const LabelRef& proposal)
{
    const ProjectLabel* label = findLabel(project, proposal);
    return label && !label->isCorrection;
}

std::vector<LabelRef> awaitingReview(const ProjectState& project, Id set)
{
    std::vector<LabelRef> waiting;
    visitWaiting(project, set, [&](const LabelRef& ref, const ProjectLabel&) { waiting.push_back(ref); });
    return waiting;
}

std::vector<LabelRef> reviewQueue(const ProjectState& project, Id set)
{
    std::vector<std::pair<double, LabelRef>> waiting;
    visitWaiting(project, set, [&](const LabelRef& ref, const ProjectLabel& proposal) {
        waiting.emplace_back(proposal.confidence.value_or(1), ref);
    });
    std::sort(waiting.begin(), waiting.end());
    std::vector<LabelRef> queue;
    queue.reserve(waiting.size());
    for (const auto& [confidence, ref] : waiting)
        queue.push_back(ref);
    return queue;
}

std::map<Id, Labels> examplesIn(const ProjectState& project, const std::vector<Id>& sets)
{
    std::map<Id, Labels> examples;
    for (const Recording& recording : project.recordings) {
        Labels& own = examples[recording.id];
        const auto add = [&own](Labels labels) {
            std::erase_if(labels, [&](const Box& label) { return sameSoundIn(own, label) != nullptr; });
            own.insert(own.end(), labels.begin(), labels.end());
            std::ranges::sort(own, startsEarlier);
        };
        for (const Id set : sets)
            add(*project.labels(set, recording.id));
        Labels noise = rejectedSounds(project, recording.id);
        for (ProjectLabel& label : noise)
            label.name = noiseName;
        add(std::move(noise));
    }
    return examples;
}

AnalysisRun retrain(const Analysis& analysis, const ProjectState& project, const std::vector<Id>& sets,
                    const Context& context)
{
    QStringList names;
    for (const Id set : sets)
        names << project.labelSet(set)->name;
    names.removeDuplicates();
    return nameFromExamples(analysis, project, examplesIn(project, sets), context, names.join(", "));
}

} // namespace refrain
