#pragma once

#include "app/gui/units/UnitsController.h"

class QCompleter;

namespace refrain {

/// Names, merges, splits, moves and removes the units of the Units panel in bulk. Each command is one step to undo.
class UnitSorting : public Controller {
public:
    UnitSorting(Workspace& workspace, MainWindow& window, UnitsController& units);

private:
    void addCommands();
    void showTarget();
    /// Returns the units that a command acts on: the selected ones, or else those of the chosen groups.
    std::vector<Index> target() const;
    void name(std::span<const Index> indices, const QString& name, const QString& undoText,
              const std::function<void()>& then = {});
    void nameTarget();
    void moveTo(const QString& type);
    void merge();
    void split();
    void remove();

    UnitsController& units_;
    QCompleter* completer_;
    QMenu* moveMenu_ = nullptr;
    QList<QAction*> needTarget_;
    QAction* merge_ = nullptr;
    QAction* split_ = nullptr;
};

} // namespace refrain
