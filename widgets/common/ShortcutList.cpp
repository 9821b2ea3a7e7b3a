#include "widgets/common/ShortcutList.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {
namespace {

void listCommands(const QList<QAction*>& actions, const QString& menu, QTreeWidget& list)
{
    for (const QAction* action : actions) {
        if (action->menu())
            listCommands(action->menu()->actions(), menu.isEmpty() ? action->iconText() : menu, list);
        else if (!action->shortcuts().isEmpty())
            new QTreeWidgetItem(
                &list,
                {action->iconText(), QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText), menu});
    }
}

} // namespace

ShortcutList::ShortcutList(const QMenuBar& menus, const QList<std::pair<QString, QString>>& gestures, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(Tr::tr("Keys and mouse"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* search = new QLineEdit;
    search->setObjectName("shortcutSearch");
    search->setPlaceholderText(Tr::tr("Search"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* list = new QTreeWidget;
    list->setObjectName("shortcutList");
    list->setAccessibleName(windowTitle());
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys"), Tr::tr("Menu")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    listCommands(menus.actions(), {}, *list);
    for (const auto& [command, gesture] : gestures)
        new QTreeWidgetItem(list, {command, gesture});
    connect(search, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list->topLevelItem(row);
            item->setHidden(!QStringList{item->text(0), item->text(1), item->text(2)}.join(' ').contains(
                text.trimmed(), Qt::CaseInsensitive));
        }
    });
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(list);
    resize(720, 560);
}

} // namespace refrain
