#pragma once

#include "core/project/ProjectDelta.h"

#include <QUndoStack>

namespace refrain {

class Workspace;

/// The undo stack of a workspace. A move along it is one edit, and if that fails, as on a full disk, the stack goes
/// back to where it was, so that the move can be tried again.
class History : public QUndoStack {
public:
    explicit History(Workspace& workspace);
    ~History() override { disconnect(); } // QUndoStack signals as it goes.

    /// Of an edit that has been made.
    void record(const QString& text, std::shared_ptr<const ProjectDelta> delta);

private:
    class Command;
    struct Step {
        std::shared_ptr<const ProjectDelta> delta;
        bool forwards = false;
    };
    void followIndex();
    void returnTo(int place);

    Workspace& workspace_;
    std::vector<Step> due_; ///< What the stack has passed, and the project not yet.
    int place_ = 0;
    bool returning_ = false;
};

} // namespace refrain
