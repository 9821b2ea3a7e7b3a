#pragma once

#include "widgets/units/TilePainter.h"

#include <qcustomplot.h>

namespace refrain {

class Timeline;

/// Frames two stretches on the timeline, and shows a picture of the second beside the mouse, since it is often out of
/// view. It reports the mouse over the matrix profile's lane. The timeline owns it.
class NeighbourOverlay : public QCPLayerable {
    Q_OBJECT

public:
    NeighbourOverlay(Timeline& timeline, TilePictures pictures);

    struct Pair {
        TimeRange own;
        Tile other;
    };
    /// Sets the pair to show while the mouse is not over the lane.
    void pin(std::optional<Pair> pair);
    /// Sets the pair under the mouse, in answer to hovered().
    void show(std::optional<Pair> pair);
    const std::optional<Pair>& shown() const { return hovered_ ? hovered_ : pinned_; }
    void redraw();

Q_SIGNALS:
    void hovered(double timeS);
    void neighbourRequested(refrain::TimeRange stretch);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    void drawCard(QCPPainter& painter, const Tile& tile) const;

    Timeline& timeline_;
    TilePictures pictures_;
    std::optional<Pair> pinned_;
    std::optional<Pair> hovered_;
};

} // namespace refrain
