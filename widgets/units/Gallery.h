#pragma once

#include "widgets/units/TilePainter.h"

#include <QListView>

namespace refrain {

class GalleryModel;

/// Spectrogram thumbnails of any stretches of sound, in the order given. It asks only for those in view.
class Gallery : public QListView {
    Q_OBJECT

public:
    /// What a drag of the selected tiles carries. The receiver asks selectedTiles().
    static constexpr auto dragType = "application/x-refrain-tiles";

    explicit Gallery(TilePictures pictures, QWidget* parent = nullptr);

    /// It clears the selection, and stays scrolled to where it was.
    void setTiles(Index count, std::function<Tile(Index)> tileAt);
    std::vector<Index> selectedTiles() const;
    /// In rising order. It does not emit tilesSelected.
    void selectTiles(std::span<const Index> tiles);

Q_SIGNALS:
    /// By a plain click, Return or a step of the arrow keys.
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
