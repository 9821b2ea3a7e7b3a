#include "widgets/units/TypeList.h"

#include "core/text/Text.h"
#include "widgets/style/Colours.h"
#include "widgets/units/Gallery.h"

#include "widgets/style/Controls.h"
#include <QtWidgets>

namespace refrain {

TypeList::TypeList(QWidget* parent) : QTreeWidget(parent)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DropOnly);
    setDragDropOverwriteMode(true);
    stretchFirstColumn(*this);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!filling_)
            Q_EMIT choiceChanged();
    });
    connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier)
            Q_EMIT groupClicked(index.row() - 1);
    });
    connect(this, &QTreeWidget::doubleClicked, this, &TypeList::groupDoubleClicked);
}

void TypeList::setGroups(const UnitCollection& collection, const QStringList& chosen)
{
    const QScopedValueRollback quietly(filling_, true);
    const int scrolled = verticalScrollBar()->value();
    clear();
    const auto addRow = [this](const QString& title, std::size_t size, Index approved) {
        QString count = locale().toString(qulonglong(size));
        if (approved > 0)
            count = std::cmp_equal(approved, size)
                        ? "✓ " + count
                        : QString("✓ %1/%2").arg(locale().toString(qlonglong(approved)), count);
        auto* row = new QTreeWidgetItem(this, {title, count});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setToolTip(0, Qt::convertFromPlainText(title + '\n' + toolTip(), Qt::WhiteSpaceNormal));
        row->setToolTip(1, approved > 0 ? Tr::tr("✓ counts the units that you have named") : QString());
        return row;
    };
    QTreeWidgetItem* current = addRow(
        Tr::tr("All units"), collection.units.size(),
        std::ranges::count_if(collection.units, [](const CollectedUnit& unit) { return unit.label->isCorrection; }));
    current->setFlags(current->flags() & ~Qt::ItemIsDropEnabled);
    for (const UnitGroup& group : collection.groups) {
        QTreeWidgetItem* row = addRow(group.title(), group.members.size(), group.corrections);
        row->setIcon(0, swatchIcon(collection.groupSwatches[&group - collection.groups.data()]));
        row->setSelected(chosen.contains(group.name));
        if (row->isSelected() && current == topLevelItem(0))
            current = row;
    }
    setCurrentItem(current, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    scrollToItem(current);
    setAcceptDrops(collection.grouping == UnitCollection::ByName);
}

std::vector<int> TypeList::chosenGroups() const
{
    std::vector<int> groups;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        groups.push_back(index.row() - 1);
    std::ranges::sort(groups);
    return groups.empty() || groups.front() < 0 ? std::vector<int>() : groups;
}

void TypeList::keyPressEvent(QKeyEvent* event)
{
    QTreeWidget::keyPressEvent(event);
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT groupClicked(currentIndex().row() - 1);
}

QStringList TypeList::mimeTypes() const
{
    return {Gallery::dragType};
}

void TypeList::dragEnterEvent(QDragEnterEvent* event)
{
    QTreeWidget::dragEnterEvent(event);
    event->setAccepted(event->mimeData()->hasFormat(Gallery::dragType));
}

void TypeList::dragMoveEvent(QDragMoveEvent* event)
{
    QTreeWidget::dragMoveEvent(event);
    event->setAccepted(groupAt(*event) >= 0);
}

void TypeList::dropEvent(QDropEvent* event)
{
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (const int group = groupAt(*event); group >= 0) {
        event->acceptProposedAction();
        Q_EMIT tilesDropped(group);
    }
}

} // namespace refrain
