#pragma once

#include "core/project/Project.h"

namespace refrain {

/// What one edit changed, and no more, so that any edit can be undone without code of its own.
class ProjectDelta {
public:
    ProjectDelta(const ProjectState& before, const ProjectState& after);

    bool empty() const;
    /// Returns how many labels and recordings it changes, as a measure of the time that it takes.
    Index size() const;
    /// Returns about how much memory it holds.
    Index bytes() const;
    /// Takes a project from after to before, or back again, in one step.
    void undo(Project& project) const { apply(project, false); }
    void redo(Project& project) const { apply(project, true); }

private:
    /// The items that an edit removed and added. One that changed is in both lists.
    template <class Item>
    struct Swap {
        std::vector<Item> before;
        std::vector<Item> after;
    };
    void apply(Project& project, bool forwards) const;

    Swap<Recording> recordings_;
    Swap<LabelSet> sets_;
    std::vector<LabelChange> labels_;
    std::map<QString, std::pair<QJsonValue, QJsonValue>> settings_;
    std::map<QString, std::pair<QByteArray, QByteArray>> results_;
};

} // namespace refrain
