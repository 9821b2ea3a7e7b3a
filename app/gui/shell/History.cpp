#include "app/gui/shell/History.h"

#include "app/gui/shell/Workspace.h"

#include <QScopedValueRollback>

namespace refrain {

class History::Command : public QUndoCommand {
public:
    using Deltas = std::vector<std::shared_ptr<const ProjectDelta>>;

    Command(History& history, const QString& text, Deltas deltas)
        : QUndoCommand(text), history_(history), deltas_(std::move(deltas))
    {
        for (const auto& delta : deltas_)
            bytes_ += delta->bytes();
    }

    const Deltas& deltas() const { return deltas_; }
    Index bytes() const { return bytes_; }

    void undo() override
    {
        for (auto delta = deltas_.rbegin(); delta != deltas_.rend(); ++delta)
            history_.due_.push_back({*delta, false});
    }

    void redo() override
    {
        if (std::exchange(pushed_, true)) // QUndoStack redoes what it is given, but the edit has been made.
            for (const auto& delta : deltas_)
                history_.due_.push_back({delta, true});
    }

    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto& later = static_cast<const Command&>(*next);
        if (!history_.joining_ || later.text() != text() || bytes_ + later.bytes_ > history_.mostBytes)
            return false;
        deltas_.insert(deltas_.end(), later.deltas_.begin(), later.deltas_.end());
        bytes_ += later.bytes_;
        return true;
    }

private:
    History& history_;
    Deltas deltas_;
    Index bytes_ = 0;
    bool pushed_ = false;
};

History::History(Workspace& workspace) : workspace_(workspace)
{
    setUndoLimit(1000);
    connect(this, &QUndoStack::indexChanged, this, &History::followIndex);
}

const History::Command& History::step(int position) const
{
    return static_cast<const Command&>(*command(position));
}

Index History::bytes() const
{
    Index total = 0;
    for (int position = 0; position < count(); ++position)
        total += step(position).bytes();
    return total;
}

void History::record(const QString& text, std::shared_ptr<const ProjectDelta> delta)
{
    push(new Command(*this, text.simplified().replace('&', "&&"), {std::move(delta)}));
    joining_ = false;
    forgetOldest();
}

void History::forgetOldest()
{
    int first = 0;
    for (Index held = bytes(); held > mostBytes && first < count() - 1; ++first)
        held -= step(first).bytes();
    if (first == 0)
        return;
    // QUndoStack cannot drop its oldest commands on request, so it is filled anew.
    std::vector<std::unique_ptr<Command>> kept;
    for (int position = first; position < count(); ++position)
        kept.push_back(std::make_unique<Command>(*this, step(position).text(), step(position).deltas()));
    clear();
    for (std::unique_ptr<Command>& command : kept)
        push(command.release());
}

void History::returnTo(int position)
{
    const QScopedValueRollback quietly(returning_, true);
    setIndex(position);
}

void History::followIndex()
{
    const std::vector<Move> moves = std::exchange(due_, {});
    const int from = std::exchange(position_, index()), to = position_;
    if (returning_ || moves.empty())
        return;
    if (workspace_.isSaving()) { // That edit came first, so the move starts from it.
        returnTo(from);
        workspace_.finishSaving();
        return setIndex(index() + to - from);
    }
    const auto edits = [moves](Project& project) {
        for (const auto& [delta, forwards] : moves)
            forwards ? delta->redo(project) : delta->undo(project);
    };
    Index size = 0;
    for (const Move& move : moves)
        size += move.delta->size();
    if (size > Workspace::mostLabelsAtOnce)
        workspace_.editInBackground({}, edits, {}, [this, from] { returnTo(from); });
    else if (!workspace_.edit({}, edits))
        returnTo(from);
}

} // namespace refrain
