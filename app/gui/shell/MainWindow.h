#pragma once

#include <QMainWindow>

#include <array>

class QLabel;
class QProgressBar;
class QStackedWidget;
class QTabWidget;

namespace refrain {

class MessageBar;

class Timeline;
class TimelineNavigation;
class Workspace;

/// The frame of the workbench: menus, tool bar, timeline, status bar and three areas of tabs. It knows none of
/// the features; each controller adds its own actions and panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum Menu { FileMenu, EditMenu, ViewMenu, PlayMenu, AnalysisMenu, HelpMenu };
    enum Area { Left, Right, Bottom };

    explicit MainWindow(Workspace& workspace);

    Timeline& timeline() const { return *timeline_; }
    TimelineNavigation& navigation() const { return *navigation_; }
    MessageBar& messages() const { return *messages_; }
    QToolBar& toolBar() const { return *toolBar_; }
    QMenu& menu(Menu which) const { return *menus_[which]; }

    /// `name` is the action's object name, by which tests find it.
    QAction* addCommand(Menu where, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& triggered);
    void addPanel(Area area, const QString& title, QWidget* panel);
    void showPanel(QWidget* panel);
    /// What the window shows in place of the timeline and the panels while there is no recording.
    void setWelcome(QWidget* welcome);
    /// Asks, if the status bar shows a job that would be cancelled.
    bool mayStopJobs();

Q_SIGNALS:
    void filesDropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeAreas();
    void makeStatusBar();
    void showState();

    Workspace& workspace_;
    Timeline* timeline_;
    TimelineNavigation* navigation_;
    QStackedWidget* centre_;
    MessageBar* messages_;
    QToolBar* toolBar_;
    std::array<QMenu*, 6> menus_{};
    std::array<QTabWidget*, 3> areas_{};
    QString jobShown_;
    QByteArray workingLayout_; ///< Of the panels, while the welcome screen has them hidden.
};

} // namespace refrain
