#pragma once
// What a person does to labels. A model's proposals are never edited: approving one copies it into a set of
// people's labels, and rejecting one moves it to the set of rejections. A new analysis touches neither.
// Each function is one step on disk, and ignores references to labels that have gone.

#include "core/project/Project.h"

#include <span>

namespace refrain {

/// The set of people's labels that takes new and approved labels, or null while none has been chosen.
const LabelSet* activeSet(const ProjectState& project);
void setActiveSet(Project& project, Id set);
/// The name, with a number after it if a set has it already.
QString unusedSetName(const ProjectState& project, const QString& wanted);
/// The active set. Where there is none, a new one, so that imported labels gain nothing unless they were chosen.
Id editableSet(Project& project);
/// Null until a proposal has been rejected. It counts as a model's set.
const LabelSet* rejectedSet(const ProjectState& project);

/// While labelling blind, a person sees the active set alone.
bool isBlind(const ProjectState& project);
void setBlind(Project& project, bool blind);
/// The sets of units that may be shown: people's and then models', without the rejections.
std::vector<const LabelSet*> shownSets(const ProjectState& project);

/// Null where it has gone.
const ProjectLabel* findLabel(const ProjectState& project, const LabelRef& ref);
/// Calls `visit` once for each list with its labels among `refs`, in order of onset.
void visitLabels(const ProjectState& project, std::span<const LabelRef> refs,
                 const std::function<void(const LabelSet&, Id recording, Labels)>& visit);
/// True also where either has no band.
bool bandsMeet(const Label& a, const Label& b);
/// The label of a list that marks the same sound, or null: they share at least half of their joint time, and
/// their bands meet.
const ProjectLabel* sameSoundIn(const Labels& labels, const Label& label);

/// Changes people's labels in place. A proposal is approved first, unless the active set has that sound already,
/// and the person's label is changed. Returns the people's labels.
std::vector<LabelRef> reviseLabels(Project& project, std::span<const LabelRef> refs,
                                   const std::function<void(Label&)>& revise);
std::vector<LabelRef> nameLabels(Project& project, std::span<const LabelRef> refs, const QString& name);
/// Under their own names. What a person has already named keeps that name.
std::vector<LabelRef> acceptLabels(Project& project, std::span<const LabelRef> refs);
/// Removes the labels, and any unaltered approval of them, and keeps later analyses from proposing them again.
void rejectLabels(Project& project, std::span<const LabelRef> refs);
/// Removes people's labels, rejects proposals, and forgets rejections.
void deleteLabels(Project& project, std::span<const LabelRef> refs);

/// A new analysis's proposals for a recording, less the sounds that were rejected.
Labels withoutRejected(const ProjectState& project, Id recording, Labels proposals);

} // namespace refrain
