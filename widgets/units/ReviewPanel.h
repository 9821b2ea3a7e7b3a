#pragma once

#include "core/scene/gallery/ReviewTiles.h"
#include "widgets/units/TilePainter.h"

#include <QWidget>

class QLabel;

namespace refrain {

class Gallery;
class Placeholder;

/// Shows the proposal under review close up, beside examples of its name. It never takes the keyboard's focus.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /// While nothing is under review, a button offers `start`.
    ReviewPanel(const TilePictures& pictures, QAction* start, QWidget* parent = nullptr);

    void setTiles(const std::optional<ReviewTiles>& tiles, const QString& name);
    /// Paints the tiles again, when more of their pictures are ready.
    void redraw();

Q_SIGNALS:
    void tileClicked(const refrain::Tile& tile);

private:
    Gallery* closeUp_;
    Gallery* examples_;
    QLabel* examplesTitle_;
    Placeholder* page_;
    ReviewTiles tiles_;
};

} // namespace refrain
