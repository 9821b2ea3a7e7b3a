#pragma once

#include "core/scene/data/Swatches.h"

#include <qcustomplot.h>

namespace refrain {

/// Coloured squares with their names, in as many rows as the plot's width needs.
class Legend : public QCPLayoutElement {
public:
    /// With `compact`, entries that would need a second row are left out and counted.
    Legend(QCustomPlot* plot, std::vector<LegendEntry> entries, bool compact = false);

    /// Drawn in the left margin.
    void setHeading(const QString& heading) { heading_ = heading; }

    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()}; }

protected:
    void draw(QCPPainter* painter) override;

private:
    /// Each entry's top left corner, from the legend's own.
    std::vector<QPoint> places() const;

    std::vector<LegendEntry> entries_;
    bool compact_;
    QString heading_;
};

} // namespace refrain
