#pragma once

#include <QHeaderView>
#include <QTreeView>

namespace refrain {

/// Sets a control's object name, its name for screen readers, and its tool tip.
inline void describe(QWidget* control, const char* objectName, const QString& title, const QString& tip)
{
    control->setObjectName(objectName);
    control->setAccessibleName(title);
    control->setToolTip(tip);
}

/// Sets up a tree view as a flat list of names, each with a number beside it.
inline void stretchFirstColumn(QTreeView& list)
{
    list.setRootIsDecorated(false);
    list.header()->setStretchLastSection(false);
    list.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list.header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

} // namespace refrain
