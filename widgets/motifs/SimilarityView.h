#pragma once

#include "core/scene/timeline/MotifScene.h"

#include <qcustomplot.h>

namespace refrain {

class PlotPicture;

/// A self-similarity matrix, kept square. Bright means alike, so a theme is a bright block.
class SimilarityView : public QCustomPlot {
    Q_OBJECT

public:
    explicit SimilarityView(QWidget* parent = nullptr);

    /// Shows a picture, or nothing if it is null.
    void setPicture(std::shared_ptr<const SimilarityPicture> picture);
    /// Adds the axis labels that a saved figure needs. On the screen, the tool tip explains the axes.
    void showAxisLabels();

Q_SIGNALS:
    void placesChosen(double firstS, double secondS);

protected:
    void updateLayout() override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void dress();

    std::shared_ptr<const SimilarityPicture> picture_;
    PlotPicture* image_;
    QCPItemTracer* chosen_;
};

} // namespace refrain
