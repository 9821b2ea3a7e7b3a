#pragma once

#include <QWidget>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace refrain {

/// A place for several panels, which shows one of them or takes no room. Each panel has an action that opens and
/// closes it.
class FoldingPane : public QWidget {
    Q_OBJECT

public:
    /// With `titled`, the open panel is headed by its title and a button that closes it.
    explicit FoldingPane(bool titled);

    /// Adds a panel and returns its action.
    QAction* add(const QString& title, const QIcon& icon, QWidget* panel);
    /// Returns -1 if the panel is not here.
    int indexOf(const QWidget* panel) const;
    /// Returns null if there is no such panel.
    QWidget* panel(int index) const;
    /// Shows a panel, or folds the pane away if there is none with this index.
    void setOpen(int index);

Q_SIGNALS:
    /// The user asks for this panel, or with -1 for none.
    void openRequested(int index);

private:
    QActionGroup* toggles_;
    QStackedWidget* panels_;
    QLabel* title_;
};

} // namespace refrain
