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

Q_SIGNALS:
    void cellClicked(int row, int column);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

private:
    class Cells;
    /// On paper this includes what the tool tip would say.
    QString heading() const { return toolTip().isEmpty() ? data_.title : data_.title + ". " + toolTip(); }
    void layOut();
    void paint(QPainter& painter) const;
    std::optional<std::pair<int, int>> cellAt(QPoint pixel) const;
    QString cellText(Index row, Index column) const;

    MatrixData data_;
    bool titled_ = false;
    QRect firstCell_;
    bool slantedColumns_ = false;
    std::optional<std::pair<int, int>> chosen_;
};

} // namespace refrain
