#pragma once

#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace refrain {

/// Sets a control's object name, its name for screen readers, and its tool tip.
inline void describe(QWidget* control, const char* objectName, const QString& title, const QString& tip)
{
    control->setObjectName(objectName);
    control->setAccessibleName(title);
    control->setToolTip(tip);
}

/// Returns a label of plain text in bold.
inline QLabel* headingLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// Returns a label of plain text in the colour of hints, which wraps.
inline QLabel* hintLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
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
