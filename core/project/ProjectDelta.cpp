#include "core/project/ProjectDelta.h"

#include <QHash>

#include <set>

namespace refrain {
namespace {

/// Returns the items of `these` that `those` lacks, or has in another form.
template <class Item>
std::vector<Item> onlyIn(const std::vector<Item>& these, const std::vector<Item>& those)
{
    // Most edits touch a few neighbouring labels of a long list.
    const auto [first, otherFirst] = std::mismatch(these.begin(), these.end(), those.begin(), those.end());
    const auto [last, otherLast] =
        std::mismatch(these.rbegin(), std::reverse_iterator(first), those.rbegin(), std::reverse_iterator(otherFirst));
    QHash<Id, const Item*> others;
    for (auto item = otherFirst; item != otherLast.base(); ++item)
        others[item->id] = &*item;
    std::vector<Item> result;
    std::copy_if(first, last.base(), std::back_inserter(result), [&](const Item& item) {
        const Item* other = others.value(item.id);
        return !other || *other != item;
    });
    return result;
}

template <class Item>
void swapItems(Project& project, const std::vector<Item>& from, const std::vector<Item>& to,
               void (Project::*remove)(Id))
{
    std::set<Id> kept;
    for (const Item& item : to)
        kept.insert(project.put(item));
    for (auto item = from.rbegin(); item != from.rend(); ++item) // From the end, so that few items have to move.
        if (!kept.contains(item->id))
            (project.*remove)(item->id);
}

} // namespace

ProjectDelta::ProjectDelta(const ProjectState& before, const ProjectState& after)
    : recordings_{onlyIn(before.recordings, after.recordings), onlyIn(after.recordings, before.recordings)},
      sets_{onlyIn(before.labelSets, after.labelSets), onlyIn(after.labelSets, before.labelSets)}
{
    auto lists = before.labelLists;
    lists.insert(after.labelLists.begin(), after.labelLists.end());
    for (const auto& [owner, ignored] : lists) {
        const auto old = before.labels(owner.first, owner.second), now = after.labels(owner.first, owner.second);
        const LabelSet* set = (after.labelSet(owner.first) ? after : before).labelSet(owner.first);
        if (old == now || (set && set->kind == SetKind::FoundUnits)) // Those follow from other sets.
            continue;
        if (LabelChange change{owner.first, owner.second, onlyIn(*old, *now), onlyIn(*now, *old)};
            !change.removed.empty() || !change.added.empty())
            labels_.push_back(std::move(change));
    }
    for (const QString& name : before.settings.keys() + after.settings.keys())
        if (before.settings[name] != after.settings[name])
            settings_[name] = {before.settings[name], after.settings[name]};
    for (const QString& name : before.results.keys() + after.results.keys())
        if (const QByteArray old = before.results[name], now = after.results[name];
            !old.isSharedWith(now) && old != now)
            results_[name] = {old, now};
}

bool ProjectDelta::empty() const
{
    return recordings_.before.empty() && recordings_.after.empty() && sets_.before.empty() && sets_.after.empty() &&
           labels_.empty() && settings_.empty() && results_.empty();
}

Index ProjectDelta::size() const
{
    Index count = std::ssize(recordings_.before) + std::ssize(recordings_.after);
    for (const LabelChange& change : labels_)
        count += std::ssize(change.removed) + std::ssize(change.added);
    return count;
}

Index ProjectDelta::bytes() const
{
    constexpr Index perItem = 256; // A label, recording or setting, with an allowance for its text.
    Index total = perItem * (size() + std::ssize(settings_));
    for (const auto& [name, values] : results_)
        total += values.first.size() + values.second.size();
    return total;
}

void ProjectDelta::apply(Project& project, bool forwards) const
{
    project.edit([&] {
        // All removals first: a label that moved to another list keeps its id.
        for (const bool adding : {false, true}) {
            for (const LabelChange& recorded : labels_) {
                const Labels& labels = adding == forwards ? recorded.added : recorded.removed;
                LabelChange change{recorded.set, recorded.recording, adding ? Labels() : labels,
                                   adding ? labels : Labels()};
                if (!labels.empty())
                    project.changeLabels(change);
            }
        }
        swapItems(project, forwards ? recordings_.before : recordings_.after,
                  forwards ? recordings_.after : recordings_.before, &Project::removeRecording);
        swapItems(project, forwards ? sets_.before : sets_.after, forwards ? sets_.after : sets_.before,
                  &Project::removeLabelSet);
        for (const auto& [name, values] : settings_)
            project.setSetting(name, forwards ? values.second : values.first);
        for (const auto& [name, values] : results_)
            project.setResult(name, forwards ? values.second : values.first);
    });
}

} // namespace refrain
