#include "app/gui/shell/MainWindow.h"

#include "app/gui/shell/Workspace.h"
#include "core/text/Text.h"
#include "widgets/common/MessageBar.h"
#include "widgets/common/Welcome.h"
#include "widgets/timeline/TimelineNavigation.h"

namespace refrain {
namespace {

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), timeline_(new Timeline), navigation_(new TimelineNavigation(*timeline_)),
      welcome_(new Welcome), centre_(new QStackedWidget), messages_(new MessageBar),
      toolBar_(addToolBar(Tr::tr("Tool bar")))
{
    menus_ = {menuBar()->addMenu(Tr::tr("&File")),     menuBar()->addMenu(Tr::tr("&Edit")),
              menuBar()->addMenu(Tr::tr("&View")),     menuBar()->addMenu(Tr::tr("&Play")),
              menuBar()->addMenu(Tr::tr("&Analysis")), menuBar()->addMenu(Tr::tr("&Help"))};
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar_->setIconSize({16, 16});
    timeline_->setAccessibleName(Tr::tr("Timeline"));
    centre_->addWidget(timeline_);
    centre_->addWidget(welcome_);
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(messages_);
    column->addWidget(centre_, 1);
    setCentralWidget(middle);
    setAcceptDrops(true);
    constexpr QSize roomy(1600, 960), frame(8, 40); // The frame's true size is not known until the window is shown.
    resize(roomy.boundedTo(screen()->availableSize() - frame));
    makeAreas();
    makeStatusBar();
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());

    workspace.mayStopJobs = [this] { return mayStopJobs(); };
    connect(&workspace, &Workspace::notesToShow, this,
            [this](const QStringList& notes) { messages_->add(MessageBar::Note, notes); });
    connect(&workspace, &Workspace::problemsToShow, this,
            [this](const QStringList& problems) { messages_->add(MessageBar::Problem, problems); });
    connect(&workspace, &Workspace::projectReplaced, messages_, &MessageBar::clear);
    connect(&workspace, &Workspace::projectPathChanged, this, &MainWindow::showState);
    connect(&workspace, &Workspace::currentRecordingChanged, this, &MainWindow::showState);
    showState();
}

void MainWindow::makeAreas()
{
    const std::array<std::tuple<const char*, QString, Qt::DockWidgetArea>, 3> sides = {
        {{"left", Tr::tr("Left panel"), Qt::LeftDockWidgetArea},
         {"right", Tr::tr("Right panel"), Qt::RightDockWidgetArea},
         {"bottom", Tr::tr("Bottom panel"), Qt::BottomDockWidgetArea}}};
    QList<QDockWidget*> docks;
    QMenu* panels = menu(ViewMenu).addMenu(Tr::tr("Panels"));
    for (const auto& [name, title, side] : sides) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        dock->setTitleBarWidget(new QWidget); // The tabs are its title.
        dock->setWidget(areas_[docks.size()] = new QTabWidget);
        areas_[docks.size()]->setDocumentMode(true);
        dock->toggleViewAction()->setShortcut(Qt::Key_F6 + static_cast<int>(docks.size()));
        panels->addAction(dock->toggleViewAction());
        addDockWidget(side, dock);
        docks << dock;
    }
    resizeDocks({docks[Left], docks[Right]}, {215, 255}, Qt::Horizontal);
    resizeDocks({docks[Bottom]}, {height() * 3 / 10}, Qt::Vertical);
}

void MainWindow::makeStatusBar()
{
    auto* readout = new QLabel;
    readout->setObjectName("readout");
    readout->setTextFormat(Qt::PlainText);
    readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* step = new QLabel;
    step->setTextFormat(Qt::PlainText);
    auto* progress = new QProgressBar;
    progress->setFixedWidth(160);
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancel");
    readout->setMinimumHeight(cancel->sizeHint().height()); // So that the window holds still when a job starts.
    statusBar()->addWidget(readout, 1);
    const QList<QWidget*> jobWidgets = {step, progress, cancel};
    for (QWidget* widget : jobWidgets) {
        statusBar()->addPermanentWidget(widget);
        widget->hide();
    }
    connect(navigation_, &TimelineNavigation::hovered, readout, &QLabel::setText);
    connect(cancel, &QPushButton::clicked, &workspace_.jobs(), &JobRunner::cancelShown);
    connect(&workspace_.jobs(), &JobRunner::progressChanged, this, [=](const QString& text, double fraction) {
        step->setText(text + "…");
        progress->setValue(qRound(100 * fraction));
        for (QWidget* widget : jobWidgets)
            widget->setVisible(!text.isEmpty());
    });
}

void MainWindow::showState()
{
    const Recording* recording = workspace_.currentRecording();
    const QString project =
        workspace_.isUntitled() ? Tr::tr("Untitled") : QFileInfo(workspace_.projectPath()).completeBaseName();
    setWindowTitle(recording ? recording->name() + " – " + project : (workspace_.isUntitled() ? QString() : project));
    const bool welcoming = !recording;
    if (welcoming == (centre_->currentWidget() != timeline_))
        return;
    centre_->setCurrentIndex(welcoming ? 1 : 0);
    if (welcoming)
        workingLayout_ = saveState();
    else
        restoreState(std::exchange(workingLayout_, {}));
    for (QTabWidget* tabs : areas_)
        if (welcoming)
            tabs->parentWidget()->hide();
}

bool MainWindow::mayStopJobs()
{
    const QStringList titles = workspace_.jobs().titles();
    const QString question = Tr::tr("Refrain is still at work: %1. Stop it unfinished?").arg(titles.join(", "));
    return titles.isEmpty() ||
           QMessageBox::question(this, {}, Qt::convertFromPlainText(question), QMessageBox::Yes | QMessageBox::No,
                                 QMessageBox::No) == QMessageBox::Yes;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // After a failed save the window stays open, so that the user sees the message.
    if (!mayStopJobs() || !workspace_.finishSaving())
        return event->ignore();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", workingLayout_.isEmpty() ? saveState() : workingLayout_);
    QMainWindow::closeEvent(event);
}

QAction* MainWindow::addCommand(Menu where, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                                const std::function<void()>& triggered)
{
    QAction* action = menu(where).addAction(text, this, triggered);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

void MainWindow::beginExports()
{
    beforeExports_ = menu(FileMenu).addSeparator();
}

void MainWindow::addBeforeExports(QAction* action)
{
    menu(FileMenu).insertAction(beforeExports_, action);
}

void MainWindow::addPanel(Area area, const QString& title, QWidget* panel)
{
    areas_[area]->addTab(panel, title);
}

void MainWindow::showPanel(QWidget* panel)
{
    for (QTabWidget* tabs : areas_) {
        if (tabs->indexOf(panel) >= 0) {
            tabs->setCurrentWidget(panel);
            tabs->parentWidget()->show();
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT filesDropped(localFiles(*event->mimeData()));
}

} // namespace refrain
