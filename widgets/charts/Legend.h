#pragma once

#include "core/scene/data/Swatches.h"

#include <qcustomplot.h>

namespace refrain {

/// Coloured squares with their names, in as many rows as the plot's width needs.
class Legend : public QCPLayoutElement {
public:
    /// With `compact`, entries that would need a second row are left out and counted.
    Legend(QCustomPlot* plot, std::vector<LegendEntry> entries, bool compact = false);

    /// Sets the heading, which is drawn in the left margin.
    void setHeading(const QString& heading) { heading_ = heading; }

    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()}; }

protected:
    void draw(QCPPainter* painter) override;

private:
    /// Returns each entry's top left corner, relative to the legend's.
    std::vector<QPoint> entryCorners() const;

    std::vector<LegendEntry> entries_;
    bool compact_;
    QString heading_;
};

} // namespace refrain
