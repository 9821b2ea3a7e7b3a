#pragma once
// What the two pictures of activity are drawn with.

#include "core/pipeline/archive/Activity.h"

#include <QPainter>
#include <QPalette>

namespace refrain {

/// The next 1, 2 or 5 times a power of ten.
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
    /// The more song, the further from the background.
    QColor rateColour(double share) const;
    void write(QPointF at, Qt::Alignment side, const QString& text) const;
    /// At the left edge of `area`, as near to the middle of `plot` as it fits.
    void writeUpwards(const QRectF& area, const QRectF& plot, const QString& text) const;
    void rule(QPointF from, QPointF to) const;
    /// For what was not recorded. As lines, since a pattern brush is a bitmap in a PDF.
    void hatch(const QRectF& area) const;
    /// Returns the square, to be filled.
    QRectF keyEntry(QPointF at, const QString& text) const;
    /// Writes those of the dates that do not run into the one before, as days or months. A second line gives the month
    /// or year where it changes.
    void labelBottom(const QRectF& plot, const std::vector<std::pair<double, QDate>>& dates, bool byDay) const;
    /// The room below a plot that labelBottom needs.
    double bottomRoom() const { return 2 * line + 2; }
    /// Where a long time without recordings is left out.
    void markBreak(const QRectF& plot, double x) const;
};

} // namespace refrain
