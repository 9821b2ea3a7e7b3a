#include "app/gui/shell/History.h"

#include "app/gui/shell/Workspace.h"

#include <QScopedValueRollback>

namespace refrain {

class History::Command : public QUndoCommand {
public:
    Command(History& history, const QString& text, std::shared_ptr<const ProjectDelta> delta)
        : QUndoCommand(text.simplified().replace('&', "&&")), history_(history), delta_(std::move(delta))
    {
    }

    void undo() override { history_.due_.push_back({delta_, false}); }
    void redo() override
    {
        if (std::exchange(pushed_, true)) // QUndoStack redoes what it is given, but the edit has been made.
            history_.due_.push_back({delta_, true});
    }

private:
    History& history_;
    std::shared_ptr<const ProjectDelta> delta_;
    bool pushed_ = false;
};

History::History(Workspace& workspace) : workspace_(workspace)
{
    setUndoLimit(1000);
    connect(this, &QUndoStack::indexChanged, this, &History::followIndex);
}

void History::record(const QString& text, std::shared_ptr<const ProjectDelta> delta)
{
    push(new Command(*this, text, std::move(delta)));
}

void History::returnTo(int place)
{
    const QScopedValueRollback quietly(returning_, true);
    setIndex(place);
}

void History::followIndex()
{
    const std::vector<Step> steps = std::exchange(due_, {});
    const int from = std::exchange(place_, index()), to = place_;
    if (returning_ || steps.empty())
        return;
    if (workspace_.isSaving()) { // That edit came first, so the move starts from it.
        returnTo(from);
        workspace_.finishSaving();
        return setIndex(index() + to - from);
    }
    const auto edits = [steps](Project& project) {
        for (const auto& [delta, forwards] : steps)
            forwards ? delta->redo(project) : delta->undo(project);
    };
    Index size = 0;
    for (const Step& step : steps)
        size += step.delta->size();
    if (size > Workspace::mostLabelsAtOnce)
        workspace_.editInBackground({}, edits, {}, [this, from] { returnTo(from); });
    else if (!workspace_.edit({}, edits))
        returnTo(from);
}

} // namespace refrain
