#include "app/gui/Workbench.h"

#include "app/gui/AnalysisController.h"
#include "app/gui/FigureController.h"
#include "app/gui/FileController.h"
#include "app/gui/RecordingsController.h"
#include "app/gui/TimelineController.h"
#include "app/gui/TopicsController.h"
#include "app/gui/UnitsController.h"
#include "core/text/Text.h"

namespace refrain {

// The order here is the order of menus, tools and tabs.
Workbench::Workbench()
{
    QAction* undo = workspace.undoStack().createUndoAction(&window, Tr::tr("&Undo"));
    QAction* redo = workspace.undoStack().createRedoAction(&window, Tr::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    window.menu(MainWindow::EditMenu).addActions({undo, redo});
    window.menu(MainWindow::EditMenu).addSeparator();

    files = new FileController(workspace, window);
    new RecordingsController(workspace, window);
    new AnalysisController(workspace, window);
    new TimelineController(workspace, window);
    new TopicsController(workspace, window);
    new UnitsController(workspace, window);
    new FigureController(workspace, window);

    window.menu(MainWindow::FileMenu).addSeparator();
    window.addCommand(MainWindow::FileMenu, "quit", Tr::tr("&Quit"), {Qt::CTRL | Qt::Key_Q},
                      [this] { window.close(); });
    window.addCommand(MainWindow::HelpMenu, "about", Tr::tr("&About Refrain"), {}, [this] {
        QMessageBox::about(
            &window, Tr::tr("About Refrain"),
            Tr::tr("Refrain %1 shows the structure of animal song.\n\nIt builds on the topic model of Bergamaschi "
                   "(2018), and is free software under the GNU General Public License, version 3 or later.")
                .arg(REFRAIN_VERSION));
    });
}

} // namespace refrain
