#pragma once

#include "app/gui/shell/WindowLayout.h"
#include "widgets/style/Icons.h"

#include <QMainWindow>

namespace refrain {

class MessageBar;
struct Scene;
class Timeline;
class TimelineNavigation;
class Welcome;
class Workspace;

/// The frame of the workbench: menus, tool bar, timeline, status bar and the layout of the modes. It knows none of
/// the features; each controller adds its own actions and panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum Menu { FileMenu, EditMenu, ViewMenu, PlayMenu, AnalysisMenu, HelpMenu };
    using Area = WindowLayout::Area;
    using enum WindowLayout::Area;

    explicit MainWindow(Workspace& workspace);

    Timeline& timeline() const { return *timeline_; }
    TimelineNavigation& navigation() const { return *navigation_; }
    /// Returns the page that replaces the timeline and the panels while there is no recording.
    Welcome& welcome() const { return *welcome_; }
    MessageBar& messages() const { return *messages_; }
    QToolBar& toolBar() const { return *toolBar_; }
    QMenu& menu(Menu which) const { return *menus_[which]; }
    QMenu& panelsMenu() const { return *panelsMenu_; }
    WindowLayout& panels() const { return *panels_; }

    /// Adds an action to the end of a menu. `name` is its object name, by which tests find it.
    QAction* addCommand(Menu where, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& triggered);
    /// Ends the part of the File menu that opens and imports. Later commands of that menu go below it.
    void beginExports();
    /// Adds an action to that first part of the File menu.
    void addBeforeExports(QAction* action);
    /// Adds an action to the tool bar. Without `withText` it shows only its icon.
    void addTool(QAction* action, Glyph glyph, bool withText = true);
    /// Adds a folding panel, or a page of a mode. Returns the action that opens a panel, or null for a page.
    QAction* addPanel(Area area, const QString& title, QWidget* panel, std::optional<Glyph> glyph = {});
    void showPanel(QWidget* panel) { panels_->showPanel(panel); }
    /// Takes the lanes that a strip has no room for out of the timeline's next scene.
    void fitToMode(Scene& scene);

Q_SIGNALS:
    void filesDropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeStatusBar();
    void showState();
    /// Returns true if no titled job is running, or if the user agrees to stop those that are.
    bool mayStopJobs();

    Workspace& workspace_;
    Timeline* timeline_;
    TimelineNavigation* navigation_;
    Welcome* welcome_;
    WindowLayout* panels_;
    MessageBar* messages_;
    QToolBar* toolBar_;
    std::array<QMenu*, 6> menus_{};
    QMenu* panelsMenu_;
    QAction* beforeExports_ = nullptr;
};

} // namespace refrain
