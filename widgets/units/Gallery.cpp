#include "widgets/units/Gallery.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

class GalleryModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(Index count, std::function<Tile(Index)> source)
    {
        beginResetModel();
        count_ = static_cast<int>(count);
        tileAt = std::move(source);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(tileAt(index.row()).details, Qt::WhiteSpacePre);
        return role == Qt::AccessibleTextRole ? tileAt(index.row()).details : QVariant();
    }

    std::function<Tile(Index)> tileAt;

private:
    int count_ = 0;
};

namespace {

class TileDelegate : public QAbstractItemDelegate {
public:
    TileDelegate(Gallery& gallery, const GalleryModel& model, TilePictures pictures)
        : QAbstractItemDelegate(&gallery), gallery_(gallery), model_(model), pictures_(std::move(pictures))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return gallery_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), option.palette.highlight());
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        QFont font = option.font;
        font.setPointSizeF(0.88 * QFontInfo(font).pointSizeF());
        painter->setFont(font);
        const Tile tile = model_.tileAt(index.row());
        paintTile(*painter, option.rect.adjusted(3, 3, -3, -1), tile, pictures_(tile));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(option.palette.text(), 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

private:
    const Gallery& gallery_;
    const GalleryModel& model_;
    TilePictures pictures_;
};

} // namespace

Gallery::Gallery(TilePictures pictures, QWidget* parent) : QListView(parent), tiles_(new GalleryModel(this))
{
    setModel(tiles_);
    setItemDelegate(new TileDelegate(*this, *tiles_, std::move(pictures)));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize({96, 80});
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier)
            Q_EMIT tileChosen(index.row());
    });
}

void Gallery::setTiles(Index count, std::function<Tile(Index)> tileAt)
{
    const QScopedValueRollback quietly(selecting_, true);
    const int scrolled = verticalScrollBar()->value(), current = currentIndex().row();
    tiles_->reset(count, std::move(tileAt));
    executeDelayedItemsLayout();
    selectionModel()->setCurrentIndex(tiles_->index(current), QItemSelectionModel::NoUpdate);
    verticalScrollBar()->setValue(scrolled);
}

std::vector<Index> Gallery::selectedTiles() const
{
    std::vector<Index> tiles;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            tiles.push_back(row);
    std::ranges::sort(tiles);
    return tiles;
}

void Gallery::selectTiles(std::span<const Index> tiles)
{
    if (std::ranges::equal(tiles, selectedTiles()))
        return;
    QItemSelection runs;
    for (std::size_t first = 0, last = 0; first < tiles.size(); first = ++last) {
        while (last + 1 < tiles.size() && tiles[last + 1] == tiles[last] + 1)
            ++last;
        runs.select(tiles_->index(static_cast<int>(tiles[first])), tiles_->index(static_cast<int>(tiles[last])));
    }
    const QScopedValueRollback quietly(selecting_, true);
    selectionModel()->clearSelection(); // Or Qt would compare every old run with every new one.
    selectionModel()->select(runs, QItemSelectionModel::Select);
}

void Gallery::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    if (selecting_)
        return viewport()->update();
    QListView::selectionChanged(selected, deselected);
    Q_EMIT tilesSelected();
}

void Gallery::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    const bool asked = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    QListView::keyPressEvent(event);
    const bool stepped = currentIndex() != before && !(event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier));
    if (currentIndex().isValid() && (asked || stepped))
        Q_EMIT tileChosen(currentIndex().row());
}

void Gallery::resizeEvent(QResizeEvent* event)
{
    // Whole rows fill the height, and tiles grow with it.
    const int height = viewport()->height(), width = viewport()->width() - 4;
    const int rowHeight = std::max(height / std::max(height / std::clamp(height / 4, 74, 130), 1), 40);
    setGridSize({std::max(width / std::max(width / (rowHeight * 6 / 5), 1), 40), rowHeight});
    QListView::resizeEvent(event);
}

void Gallery::startDrag(Qt::DropActions /*actions*/)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setData(dragType, {});
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())));
    drag->setHotSpot({-8, -8});
    drag->exec(Qt::MoveAction);
}

} // namespace refrain
