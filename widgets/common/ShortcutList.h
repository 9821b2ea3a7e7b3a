#pragma once

#include <QDialog>

class QMenuBar;

namespace refrain {

/// Every command of the menus with its keys, and the mouse gestures, under a search field.
class ShortcutList : public QDialog {
public:
    ShortcutList(const QMenuBar& menus, const QList<std::pair<QString, QString>>& gestures, QWidget* parent);
};

} // namespace refrain
