#pragma once

#include <QDialog>

class QMenuBar;

namespace refrain {

/// A searchable list of every menu command with its keys, and of the mouse gestures.
class ShortcutList : public QDialog {
public:
    ShortcutList(const QMenuBar& menus, const QList<std::pair<QString, QString>>& gestures, QWidget* parent);
};

} // namespace refrain
