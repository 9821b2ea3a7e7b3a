#include "widgets/timeline/LabelPainter.h"

#include "widgets/style/Colours.h"

namespace refrain {
namespace {

constexpr int mostNamesDrawn = 400;
constexpr double nameIndent = 2;

int barHeight(const LabelIndex& labels, const QFontMetrics& metrics)
{
    return metrics.height() * std::max(labels.deepest + 1, 2) / 4 + 1;
}

double barsTop(const LaneView& view)
{
    if (view.form() == LaneView::Strip)
        return view.top();
    return view.top() + std::max(view.height() - barHeight(view.labelIndex(), view.parentPlot()->fontMetrics()), 0);
}

std::pair<double, double> barBelow(double top, const LaneView& view, const ProjectLabel& label)
{
    const auto [row, rows] = view.labelIndex().tiers[&label - view.lane().labels->data()];
    const double stripe = (view.top() + view.height() - top) / rows;
    return {top + stripe * row, top + stripe * (row + 1)};
}

void paintBars(QCPPainter& painter, const LaneView& view, std::span<const ProjectLabel> labels,
               const Swatches& swatches, double top)
{
    const double left = view.left(), right = left + view.width();
    const TimeGrid pixels = view.viewport(1).pixels();
    const auto xAt = [&](double timeS) {
        return std::clamp(left + (timeS - pixels.startS) / pixels.stepS, left, right);
    };
    std::array<double, LabelIndex::mostTiers> paintedTo{};
    paintedTo.fill(left - 1);
    const LabelIndex::Tier* tier = view.labelIndex().tiers.data() + (labels.data() - view.lane().labels->data());
    for (const ProjectLabel& label : labels) {
        double& reached = paintedTo[tier++->row];
        const double from = xAt(label.onsetS), to = std::max(xAt(label.offsetS), from + 1);
        // Zoomed far out, thousands of labels share a pixel.
        if (label.offsetS < pixels.startS || (to - from < 2 && to < reached + 0.5 && labels.size() > mostNamesDrawn))
            continue;
        const auto [upper, lower] = barBelow(top, view, label);
        const double height = lower - upper - (lower < view.top() + view.height() - 1 && lower - upper > 3 ? 1 : 0);
        painter.fillRect(QRectF(from, upper, to - from, height), colourOf(swatches.ofName(label.name)));
        if (from <= reached + 0.5 && to - from > 3) // Parts it from a label that it touches.
            painter.fillRect(QRectF(from, upper, 0.7, height), view.parentPlot()->palette().base());
        reached = std::max(reached, to);
    }
}

} // namespace

int labelLaneHeight(const LabelIndex& labels, const QFontMetrics& metrics, int mostRows)
{
    const int rows = std::max(labels.longestName > 11 ? 3 : (labels.longestName > 4 ? 2 : 1), labels.deepest);
    return std::min(rows, mostRows) * metrics.height() + barHeight(labels, metrics);
}

std::pair<double, double> barOf(const LaneView& view, const ProjectLabel& label)
{
    return barBelow(barsTop(view), view, label);
}

void paintLabels(QCPPainter& painter, const LaneView& view, const Swatches& swatches)
{
    const QFontMetrics metrics = view.parentPlot()->fontMetrics();
    std::span<const ProjectLabel> labels = view.labelsNear(view.range());
    while (!labels.empty() && labels.front().offsetS < view.range().fromS)
        labels = labels.subspan(1);
    const double barTop = barsTop(view), right = view.left() + view.width();
    paintBars(painter, view, labels, swatches, barTop);
    if (labels.size() > mostNamesDrawn || view.form() == LaneView::Strip)
        return;

    const auto startX = [&](std::size_t i) {
        return i < labels.size() ? std::max<double>(view.xAt(labels[i].onsetS), view.left()) : right;
    };
    const auto room = [&](std::size_t i, int rows) { return startX(i + rows) - startX(i) - 2 * nameIndent; };
    const auto namesCut = [&](int rows) {
        std::size_t cut = 0;
        for (std::size_t i = 0; i + rows < labels.size(); ++i)
            cut += metrics.horizontalAdvance(labels[i].name) > room(i, rows);
        return cut;
    };
    const int mostRows = std::max(static_cast<int>(barTop - view.top()) / metrics.height(), 1);
    int rows = 1;
    while (rows < mostRows && namesCut(rows) > 0)
        ++rows;
    const auto fittedName = [&](std::size_t i) {
        const QString whole = labels[i].name.simplified();
        const QString name = metrics.elidedText(whole, Qt::ElideRight, static_cast<int>(room(i, rows)));
        const bool legible = metrics.horizontalAdvance(name) <= room(i, rows) && (name == whole || name.size() >= 5);
        return legible ? name : QString();
    };
    std::size_t named = 0, lost = 0;
    for (std::size_t i = 0; i + rows < labels.size(); ++i) {
        named += !labels[i].name.isEmpty();
        lost += !labels[i].name.isEmpty() && fittedName(i).isEmpty();
    }
    if (3 * lost > named) // The short names alone would give a false picture.
        return;

    // A label's row comes from its place in the whole list, so that names hold still while the view pans.
    const auto firstIndex = static_cast<std::size_t>(labels.data() - view.lane().labels->data());
    std::vector<std::pair<QPointF, QString>> names;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const QString name = fittedName(i);
        if (labels[i].offsetS < view.range().fromS || name.isEmpty())
            continue;
        const double top = barTop - static_cast<double>(rows - (firstIndex + i) % rows) * metrics.height();
        painter.fillRect(QRectF(startX(i), top + 2, 1, barTop - top - 2), colourOf(swatches.ofName(labels[i].name)));
        names.emplace_back(QPointF(startX(i) + nameIndent, top), name);
    }
    const QPalette& palette = view.parentPlot()->palette();
    painter.setPen(palette.color(QPalette::Text));
    for (const auto& [corner, name] : names) { // Over the stems of the names above.
        painter.fillRect(QRectF(corner + QPointF(0, 2), QSizeF(metrics.horizontalAdvance(name), metrics.height() - 3)),
                         palette.base());
        painter.drawText(corner + QPointF(0, metrics.ascent()), name);
    }
}

} // namespace refrain
