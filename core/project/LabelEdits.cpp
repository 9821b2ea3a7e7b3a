#include "core/project/LabelEdits.h"

#include "core/project/SpeciesSets.h"
#include "core/project/StructureSets.h"
#include "core/text/Text.h"

#include <QSet>

namespace refrain {
namespace {

constexpr auto activeSetKey = "active_label_set";
constexpr auto blindKey = "blind";
constexpr auto rejectedSource = "rejected";

bool holdsRejections(const LabelSet& set)
{
    return set.fromModel && (set.source == rejectedSource || holdsSpecies(set, SpeciesSet::Reviewed));
}

void removeLabels(Project& project, Id set, Id recording, Labels labels)
{
    if (LabelChange change{set, recording, std::move(labels)}; !change.removed.empty())
        project.changeLabels(change);
}

/// The active set's label for each proposal: the one that it has, or a new one without an id.
Labels approvalsOf(Project& project, Id recording, const Labels& proposals)
{
    const Id set = editableSet(project);
    const auto approved = project.state().labels(set, recording);
    Labels approvals;
    QSet<Id> taken;
    for (const ProjectLabel& proposal : proposals) {
        const ProjectLabel* known = sameSoundIn(*approved, proposal);
        if (!known) {
            approvals.push_back({static_cast<const Label&>(proposal)});
        } else if (!taken.contains(known->id)) {
            taken << known->id;
            approvals.push_back(*known);
        }
    }
    return approvals;
}

/// The change that puts a person's copies of these labels in place, before they are revised.
LabelChange adoptionOf(Project& project, const LabelSet& set, Id recording, const Labels& labels)
{
    if (!set.fromModel)
        return {set.id, recording, {}, labels};
    if (!holdsSpecies(set)) {
        if (holdsRejections(set))
            removeLabels(project, set.id, recording, labels);
        return {editableSet(project), recording, {}, approvalsOf(project, recording, labels)};
    }
    if (!holdsRejections(set))
        markReviewed(project, recording, labels);
    LabelChange change{speciesSet(project, SpeciesSet::Checked), recording};
    for (const ProjectLabel& label : labels)
        change.added.push_back({static_cast<const Label&>(label)});
    return change;
}

void rejectIn(Project& project, const LabelSet& set, Id recording, const Labels& labels)
{
    if (holdsSpecies(set))
        return set.fromModel ? markReviewed(project, recording, labels)
                             : removeLabels(project, set.id, recording, labels);
    const LabelSet* known = rejectedSet(project.state());
    LabelChange rejections{
        known ? known->id
              : project.put(LabelSet{.name = Tr::tr("Rejected"), .fromModel = true, .source = rejectedSource}),
        recording};
    const LabelSet* active = activeSet(project.state());
    const auto approved = project.state().labels(active ? active->id : 0, recording);
    const auto rejected = project.state().labels(rejections.set, recording);
    Labels approvals;
    for (const ProjectLabel& label : labels) {
        if (!sameSoundIn(*rejected, label))
            rejections.added.push_back(
                {{label.onsetS, label.offsetS, label.name, label.lowHz, label.highHz}, 0, label.confidence});
        if (const ProjectLabel* approval = sameSoundIn(*approved, label);
            set.fromModel && approval && approval->onsetS == label.onsetS && approval->offsetS == label.offsetS)
            approvals.push_back(*approval);
    }
    removeLabels(project, active ? active->id : 0, recording, std::move(approvals));
    removeLabels(project, set.id, recording, labels);
    project.changeLabels(rejections);
}

} // namespace

const LabelSet* activeSet(const ProjectState& project)
{
    const LabelSet* set = project.labelSet(project.settings[activeSetKey].toInteger());
    return set && !set->fromModel ? set : nullptr;
}

void setActiveSet(Project& project, Id set)
{
    project.setSetting(activeSetKey, set);
}

QString unusedSetName(const ProjectState& project, const QString& wanted)
{
    QString name = wanted;
    for (int n = 2; std::ranges::count(project.labelSets, name, &LabelSet::name) > 0; ++n)
        name = wanted + ' ' + QString::number(n);
    return name;
}

Id editableSet(Project& project)
{
    if (!activeSet(project.state())) {
        project.edit([&] {
            setActiveSet(project, project.put(LabelSet{.name = unusedSetName(project.state(), Tr::tr("My labels"))}));
        });
    }
    return activeSet(project.state())->id;
}

const LabelSet* rejectedSet(const ProjectState& project)
{
    const auto found = std::ranges::find_if(
        project.labelSets, [](const LabelSet& set) { return holdsRejections(set) && !holdsSpecies(set); });
    return found == project.labelSets.end() ? nullptr : &*found;
}

bool isBlind(const ProjectState& project)
{
    return activeSet(project) && project.settings[blindKey].toInteger() == activeSet(project)->id;
}

void setBlind(Project& project, bool blind)
{
    project.setSetting(blindKey, blind ? QJsonValue(editableSet(project)) : QJsonValue(QJsonValue::Undefined));
}

std::vector<const LabelSet*> shownSets(const ProjectState& project)
{
    if (isBlind(project))
        return {activeSet(project)};
    std::vector<const LabelSet*> sets;
    for (const bool fromModel : {false, true})
        for (const LabelSet& set : project.labelSets)
            if (set.fromModel == fromModel && !holdsRejections(set) && !holdsStructure(set))
                sets.push_back(&set);
    return sets;
}

const ProjectLabel* findLabel(const ProjectState& project, const LabelRef& ref)
{
    const auto labels = project.labels(ref.set, ref.recording);
    const auto found = std::ranges::find(*labels, ref.label, &ProjectLabel::id);
    return found == labels->end() ? nullptr : &*found;
}

void visitLabels(const ProjectState& project, std::span<const LabelRef> refs,
                 const std::function<void(const LabelSet&, Id, Labels)>& visit)
{
    std::map<std::pair<Id, Id>, std::vector<Id>> wanted;
    for (const LabelRef& ref : refs)
        wanted[{ref.set, ref.recording}].push_back(ref.label);
    for (auto& [owner, ids] : wanted) {
        std::ranges::sort(ids);
        Labels labels;
        for (const auto list = project.labels(owner.first, owner.second); const ProjectLabel& label : *list)
            if (std::ranges::binary_search(ids, label.id))
                labels.push_back(label);
        if (!labels.empty()) // The set is copied, since a visit may add another.
            visit(LabelSet(*project.labelSet(owner.first)), owner.second, std::move(labels));
    }
}

bool bandsMeet(const Label& a, const Label& b)
{
    return !a.lowHz || !a.highHz || !b.lowHz || !b.highHz || (*a.lowHz <= *b.highHz && *b.lowHz <= *a.highHz);
}

const ProjectLabel* sameSoundIn(const Labels& labels, const Label& label)
{
    const double earliestS = label.onsetS - (label.offsetS - label.onsetS);
    const ProjectLabel* best = nullptr;
    double bestShare = 0;
    for (auto other = std::ranges::lower_bound(labels, earliestS, {}, &ProjectLabel::onsetS);
         other != labels.end() && other->onsetS <= label.offsetS; ++other) {
        const double jointS = std::max(label.offsetS, other->offsetS) - std::min(label.onsetS, other->onsetS);
        const double sharedS = std::min(label.offsetS, other->offsetS) - std::max(label.onsetS, other->onsetS);
        if (const double share = jointS > 0 ? sharedS / jointS : 1;
            share >= 0.5 && share > bestShare && bandsMeet(label, *other)) {
            best = &*other;
            bestShare = share;
        }
    }
    return best;
}

std::vector<LabelRef> reviseLabels(Project& project, std::span<const LabelRef> refs,
                                   const std::function<void(Label&)>& revise)
{
    std::vector<LabelRef> revised;
    QSet<Id> done; // A proposal and its approval may both be among the references.
    project.edit([&] {
        visitLabels(project.state(), refs, [&](const LabelSet& set, Id recording, const Labels& labels) {
            LabelChange change = adoptionOf(project, set, recording, labels);
            std::erase_if(change.added, [&](const ProjectLabel& label) { return done.contains(label.id); });
            for (ProjectLabel& label : change.added)
                revise(label);
            project.changeLabels(change);
            for (const ProjectLabel& label : change.added) {
                done << label.id;
                revised.push_back({change.set, recording, label.id});
            }
        });
    });
    return revised;
}

std::vector<LabelRef> nameLabels(Project& project, std::span<const LabelRef> refs, const QString& name)
{
    return reviseLabels(project, refs, [trimmed = name.trimmed()](Label& label) { label.name = trimmed; });
}

std::vector<LabelRef> acceptLabels(Project& project, std::span<const LabelRef> refs)
{
    return reviseLabels(project, refs, [](Label&) {});
}

void rejectLabels(Project& project, std::span<const LabelRef> refs)
{
    project.edit([&] {
        visitLabels(project.state(), refs, [&](const LabelSet& set, Id recording, const Labels& labels) {
            if (!holdsRejections(set))
                rejectIn(project, set, recording, labels);
        });
    });
}

void deleteLabels(Project& project, std::span<const LabelRef> refs)
{
    project.edit([&] {
        visitLabels(project.state(), refs, [&](const LabelSet& set, Id recording, const Labels& labels) {
            if (set.fromModel && !holdsRejections(set))
                rejectIn(project, set, recording, labels);
            else
                removeLabels(project, set.id, recording, labels);
        });
    });
}

Labels withoutRejected(const ProjectState& project, Id recording, Labels proposals)
{
    if (const LabelSet* set = rejectedSet(project)) {
        const auto rejected = project.labels(set->id, recording);
        std::erase_if(proposals, [&](const Label& proposal) { return sameSoundIn(*rejected, proposal) != nullptr; });
    }
    return proposals;
}

} // namespace refrain
