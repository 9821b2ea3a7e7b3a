#include "app/gui/shell/HelpController.h"

#include "core/text/Text.h"
#include "translations/Language.h"
#include "widgets/common/ShortcutList.h"

#include <QtWidgets>

namespace refrain {

HelpController::HelpController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    window.addCommand(MainWindow::HelpMenu, "shortcuts", Tr::tr("&Keys and mouse"), {Qt::Key_F1},
                      [this] { showShortcuts(); });
    addLanguageMenu();
    window.addCommand(MainWindow::HelpMenu, "about", Tr::tr("&About Refrain"), {}, [this] {
        QMessageBox::about(
            &window_, Tr::tr("About Refrain"),
            Tr::tr("Refrain %1 shows the structure of animal song.\n\nIt builds on Bergamaschi (2018) and Miyaguchi et "
                   "al. "
                   "(2022), and is free software under the GNU General Public License, version 3 or later.")
                .arg(REFRAIN_VERSION));
    });
}

void HelpController::showShortcuts()
{
    const QList<std::pair<QString, QString>> gestures = {
        {Tr::tr("Zoom in time"), Tr::tr("Wheel")},
        {Tr::tr("Zoom in frequency"), Tr::tr("Ctrl+wheel")},
        {Tr::tr("Move along the recording"), Tr::tr("Shift+wheel, or drag with the middle button")},
        {Tr::tr("Place the cursor, or select a label"), Tr::tr("Click")},
        {Tr::tr("Select a box, to measure or name it"), Tr::tr("Drag")},
        {Tr::tr("Select a stretch"), Tr::tr("Shift+drag")},
        {Tr::tr("Draw a label"), Tr::tr("Ctrl+drag")},
        {Tr::tr("Save or copy a chart"), Tr::tr("Right-click it")}};
    (new ShortcutList(*window_.menuBar(), gestures, &window_))->show();
}

void HelpController::addLanguageMenu()
{
    QMenu* menu = window_.menu(MainWindow::HelpMenu).addMenu(Tr::tr("&Language"));
    auto* group = new QActionGroup(menu);
    for (const auto& [code, name] : {std::pair(QString(), Tr::tr("As the system")),
                                     {"en", "English"},
                                     {"es", "Español (traducción automática)"}}) {
        QAction* action = menu->addAction(name, this, [this, code = code] {
            QSettings().setValue(languageSetting, code);
            Q_EMIT workspace_.notesToShow({Tr::tr("The language changes when Refrain next starts.")});
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageSetting).toString() == code);
        group->addAction(action);
    }
}

} // namespace refrain
