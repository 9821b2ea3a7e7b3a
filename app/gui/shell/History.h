#pragma once

#include "core/project/ProjectDelta.h"

#include <QUndoStack>

namespace refrain {

class Workspace;

/// The undo stack of a workspace. A move along it is one edit. If that edit fails, as on a full disk, the stack goes
/// back to where it was, so that the move can be tried again.
class History : public QUndoStack {
public:
    explicit History(Workspace& workspace);
    ~History() override { disconnect(); } // QUndoStack signals as it goes.

    /// The most memory that the steps may hold. The oldest are forgotten first, and the newest is always kept.
    Index mostBytes = Index(256) << 20;

    /// Adds an edit that has been made.
    void record(const QString& text, std::shared_ptr<const ProjectDelta> delta);
    /// Makes the next edit part of the last step, if both have this text, as while a slider is dragged.
    void joinNext() { joining_ = true; }
    Index bytes() const;

private:
    class Command;
    struct Move {
        std::shared_ptr<const ProjectDelta> delta;
        bool forwards = false;
    };

    const Command& step(int position) const;
    void forgetOldest();
    void followIndex();
    void returnTo(int position);

    Workspace& workspace_;
    std::vector<Move> due_; ///< The moves that the stack has made, and the project not yet.
    int position_ = 0;
    bool returning_ = false;
    bool joining_ = false;
};

} // namespace refrain
