#include "core/pipeline/labels/Review.h"

#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/project/LabelEdits.h"
#include "core/project/SpeciesSets.h"

namespace refrain {
namespace {

std::shared_ptr<const Labels> labelsIn(const ProjectState& project, const LabelSet* set, Id recording)
{
    return project.labels(set ? set->id : 0, recording);
}

/// A species detection that has been answered is no longer in its set.
std::shared_ptr<const Labels> answersTo(const ProjectState& project, Id set, Id recording)
{
    const LabelSet* proposals = project.labelSet(set);
    return labelsIn(project, proposals && holdsSpecies(*proposals) ? nullptr : activeSet(project), recording);
}

bool isAnswered(const Labels& approved, const Label& proposal)
{
    // A merged label is too long to count as the same sound as its parts, but it lies over them.
    const double middleS = (proposal.onsetS + proposal.offsetS) / 2;
    const auto after = std::ranges::upper_bound(approved, middleS, {}, &ProjectLabel::onsetS);
    return sameSoundIn(approved, proposal) ||
           (after != approved.begin() && std::prev(after)->offsetS > middleS && bandsMeet(*std::prev(after), proposal));
}

template <class Visit>
void visitWaiting(const ProjectState& project, Id set, Visit visit)
{
    for (const Recording& recording : project.recordings) {
        const auto approved = answersTo(project, set, recording.id);
        for (const auto proposals = project.labels(set, recording.id); const ProjectLabel& proposal : *proposals)
            if (!isAnswered(*approved, proposal))
                visit(LabelRef{set, recording.id, proposal.id}, proposal);
    }
}

} // namespace

bool awaitsReview(const ProjectState& project, const LabelRef& proposal)
{
    const ProjectLabel* label = findLabel(project, proposal);
    return label && !isAnswered(*answersTo(project, proposal.set, proposal.recording), *label);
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

std::map<Id, Labels> corrections(const ProjectState& project, Id set)
{
    std::map<Id, Labels> examples;
    for (const Recording& recording : project.recordings) {
        const auto approved = project.labels(set, recording.id);
        Labels& own = examples[recording.id] = *approved;
        for (const auto rejected = labelsIn(project, rejectedSet(project), recording.id);
             const ProjectLabel& label : *rejected)
            if (!sameSoundIn(*approved, label)) // Someone has since labelled it after all.
                own.emplace_back(label).name = noiseName;
        std::ranges::stable_sort(own, {}, &ProjectLabel::onsetS);
    }
    return examples;
}

AnalysisRun retrain(const Analysis& analysis, const ProjectState& project, Id set, const Context& context)
{
    return nameFromExamples(analysis, project, corrections(project, set), context);
}

} // namespace refrain
