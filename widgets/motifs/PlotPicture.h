#pragma once

#include "core/scene/timeline/MotifScene.h"

#include <qcustomplot.h>

namespace refrain {

/// A TimePicture in an axis rectangle, which owns it through its plot.
class PlotPicture : public QCPLayerable {
public:
    explicit PlotPicture(QCPAxisRect& area);

    /// Shows a picture, whose rows cover `heights` on the left axis.
    void setPicture(const TimePicture& picture, QCPRange heights);

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    QCPAxisRect& area_;
    QImage image_;
    QCPRange times_;
    QCPRange heights_;
};

} // namespace refrain
