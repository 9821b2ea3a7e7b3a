#include "widgets/common/LaneList.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

LaneList::LaneList(const QString& name, QWidget* parent) : QWidget(parent), list_(new QListWidget)
{
    list_->setObjectName(name);
    list_->setAccessibleName(Tr::tr("Lanes"));
    list_->setToolTip(Tr::tr("Tick the lanes to show, and drag them into order"));
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(5 * (fontMetrics().height() + 3));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(list_, 0, 0, 3, 1);
    grid->setRowStretch(2, 1);
    for (const bool up : {true, false}) {
        auto* button = new QToolButton;
        button->setObjectName(name + (up ? "Up" : "Down"));
        button->setArrowType(up ? Qt::UpArrow : Qt::DownArrow);
        button->setText(up ? Tr::tr("Move the lane up") : Tr::tr("Move the lane down"));
        button->setToolTip(button->text());
        connect(button, &QToolButton::clicked, this, [this, up] { moveCurrent(up ? -1 : 1); });
        grid->addWidget(button, up ? 0 : 1, 1);
    }
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, [this] { Q_EMIT changed(lanes()); });
    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        if (std::ranges::none_of(lanes(), &LaneListing::shown))
            item->setCheckState(Qt::Checked);
        else
            Q_EMIT changed(lanes());
    });
}

void LaneList::setLanes(const std::vector<LaneListing>& listed)
{
    if (listed == lanes())
        return;
    list_->clear();
    for (const LaneListing& lane : listed) {
        auto* item = new QListWidgetItem(lane.name);
        item->setData(Qt::UserRole, lane.id);
        item->setCheckState(lane.shown ? Qt::Checked : Qt::Unchecked);
        list_->addItem(item);
    }
}

std::vector<LaneListing> LaneList::lanes() const
{
    std::vector<LaneListing> listed;
    for (int row = 0; row < list_->count(); ++row) {
        const QListWidgetItem& item = *list_->item(row);
        listed.push_back({item.data(Qt::UserRole).toString(), item.text(), item.checkState() == Qt::Checked});
    }
    return listed;
}

void LaneList::moveCurrent(int step)
{
    const int row = list_->currentRow();
    if (row >= 0 && row + step >= 0 && row + step < list_->count()) // The model counts from before the move.
        list_->model()->moveRow({}, row, {}, step < 0 ? row - 1 : row + 2);
}

} // namespace refrain
