#pragma once

#include "widgets/units/TilePainter.h"

#include <QListView>

namespace refrain {

class GalleryModel;

/// Spectrogram thumbnails of any stretches of sound, in the order given. It asks only for those in view.
class Gallery : public QListView {
    Q_OBJECT

public:
    /// The MIME type of a drag of the selected tiles. It has no data: the receiver asks selectedTiles().
    static constexpr auto dragType = "application/x-refrain-tiles";

    explicit Gallery(TilePictures pictures, QWidget* parent = nullptr);

    /// Replaces the tiles and clears the selection, but keeps the scroll position.
    void setTiles(Index count, std::function<Tile(Index)> tileAt);
    std::vector<Index> selectedTiles() const;
    /// Selects these tiles, given in rising order, without emitting tilesSelected.
    void selectTiles(std::span<const Index> tiles);

Q_SIGNALS:
    /// The user went to a tile, by a plain click, Return or an arrow key.
    void tileChosen(refrain::Index tile);
    void tilesSelected();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    GalleryModel* tiles_;
    bool selecting_ = false;
};

} // namespace refrain
