#pragma once

#include "widgets/units/TilePainter.h"

#include <QWidget>

namespace refrain {

/// Units as points. Hovering shows one's thumbnail, a click chooses it, a drag draws a lasso and the wheel zooms.
class MapView : public QWidget {
    Q_OBJECT

public:
    struct Dot {
        Swatch swatch;
        bool square = false;
    };

    explicit MapView(TilePictures pictures, QWidget* parent = nullptr);

    /// Replaces the points. `layout` has two columns. The zoom stays as long as the bounds of the points do.
    void setPoints(Matrix layout, std::vector<Dot> dots, std::function<Tile(Index)> tileAt);
    /// Sets the key to the colours, which is drawn under the points. An empty one takes no room.
    void setLegend(std::vector<LegendEntry> legend);
    const std::vector<LegendEntry>& legend() const { return legend_; }
    /// Shows a message in place of the points.
    void setMessage(const QString& message);
    /// Fades all but the `shown` points, and rings the `selected` ones.
    void setMarks(std::vector<Index> shown, std::vector<Index> selected);
    Index pointCount() const { return layout_.rows(); }
    QPointF pixelOf(Index point) const;

Q_SIGNALS:
    void pointChosen(refrain::Index point);
    /// The user drew round these points. With `adding`, Shift or Ctrl was held.
    void lassoed(const std::vector<refrain::Index>& points, bool adding);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void drawPoints();
    void drawLegend(QPainter& painter) const;
    int legendRows() const;
    /// Returns the height that the legend leaves to the points.
    int plotHeight() const;
    void drawPreview(QPainter& painter) const;
    Index pointNear(QPointF pixel) const;
    void redraw();

    TilePictures pictures_;
    Matrix layout_;
    std::vector<Dot> dots_;
    std::function<Tile(Index)> tileAt_;
    std::vector<Index> shown_;
    std::vector<Index> selected_;
    std::vector<LegendEntry> legend_;
    QString message_;
    QRectF whole_; ///< This and the next are in the layout's coordinates.
    QRectF view_;
    QImage points_; ///< Null when it is due to be drawn.
    QPolygonF lasso_;
    Index hovered_ = -1;
};

} // namespace refrain
