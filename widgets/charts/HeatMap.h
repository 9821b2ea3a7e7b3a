#pragma once

#include "core/scene/data/MatrixData.h"

#include <qcustomplot.h>

namespace refrain {

/// Draws a MatrixData with its numbers in the cells. It takes the size that they need, so put it in a scroll area.
class HeatMap : public QCustomPlot {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    void setData(MatrixData content);
    const MatrixData& matrixData() const { return data_; }
    QRect cellRect(Index row, Index column) const;
    /// Paper gets the title too, which the screen leaves to its surroundings.
    void showTitle();
    /// Makes the cells and the text grow and shrink with the widget, so that all of the matrix is in view.
    void fitToSize();

Q_SIGNALS:
    void cellClicked(int row, int column);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    class Cells;
    /// On paper this includes what the tool tip would say.
    QString heading() const { return toolTip().isEmpty() ? data_.title : data_.title + ". " + toolTip(); }
    /// Lays the matrix out with text of this size, or with 0 in the widget's font, and returns the room that it needs.
    QSize layOut(int fontPixels);
    void arrange();
    void paint(QPainter& painter) const;
    std::optional<std::pair<int, int>> cellAt(QPoint pixel) const;
    QString cellText(Index row, Index column) const;

    MatrixData data_;
    bool titled_ = false;
    bool fitting_ = false;
    QFont cellFont_;
    QRect firstCell_;
    bool slantedColumns_ = false;
    std::optional<std::pair<int, int>> chosen_;
};

} // namespace refrain
