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

    /// May be null.
    void setPicture(std::shared_ptr<const SimilarityPicture> picture);
    /// With the words that the screen leaves to its tool tip.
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
