#pragma once
// What the two pictures of activity are drawn with.

#include "core/pipeline/archive/Activity.h"

#include <QPainter>
#include <QPalette>

namespace refrain {

/// Rounds up to 1, 2 or 5 times a power of ten.
double roundStep(double least);
QString rateNumber(double rate);
QString describeCell(const ActivityCell& cell);

struct ActivityPen {
    QPainter& painter;
    const QPalette& palette;
    QFontMetricsF metrics{painter.font()};
    double line = metrics.height();
    bool onDark = palette.base().color().lightness() < 128;

    QColor silence() const;
    /// Returns the colour for a rate. The more song there is, the further it is from the background.
    QColor rateColour(double share) const;
    void write(QPointF at, Qt::Alignment side, const QString& text) const;
    /// Writes an axis title at the left edge of `area`, as near to the middle of `plot` as it fits.
    void writeUpwards(const QRectF& area, const QRectF& plot, const QString& text) const;
    void rule(QPointF from, QPointF to) const;
    /// Hatches what was not recorded. It draws lines, since a pattern brush is a bitmap in a PDF.
    void hatch(const QRectF& area) const;
    /// Writes an entry of the legend, and returns its square for the caller to fill.
    QRectF keyEntry(QPointF at, const QString& text) const;
    /// Writes those of the dates that do not run into the one before, as days or months. A second line gives the month
    /// or year where it changes.
    void labelBottom(const QRectF& plot, const std::vector<std::pair<double, QDate>>& dates, bool byDay) const;
    /// Returns the room below a plot that labelBottom needs.
    double bottomRoom() const { return 2 * line + 2; }
    /// Marks where a long time without recordings is left out.
    void markBreak(const QRectF& plot, double x) const;
};

} // namespace refrain
