#include "widgets/timeline/LabelPainter.h"

#include "widgets/style/Colours.h"

namespace refrain {
namespace {

constexpr int mostNamesDrawn = 400;
/// A label longer than this, such as a theme, has room for its name in one row.
constexpr double roomyLabelS = 5;
constexpr double nameIndent = 2;

int barHeight(const QFontMetrics& metrics)
{
    return metrics.height() / 2 + 1;
}

/// How many labels from the first on have its very times, as the species of one window do.
std::size_t stackSize(std::span<const ProjectLabel> labels)
{
    std::size_t size = 1;
    while (size < labels.size() && labels[size].onsetS == labels[0].onsetS && labels[size].offsetS == labels[0].offsetS)
        ++size;
    return size;
}

void paintBars(QCPPainter& painter, const LaneView& view, std::span<const ProjectLabel> labels,
               const Swatches& swatches, double top)
{
    const double left = view.left(), right = left + view.width(), height = view.top() + view.height() - top;
    const TimeGrid pixels = view.viewport(1).pixels();
    const auto xAt = [&](double timeS) {
        return std::clamp(left + (timeS - pixels.startS) / pixels.stepS, left, right);
    };
    double paintedTo = left - 1;
    std::size_t stackBegin = 0, stackEnd = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const ProjectLabel& label = labels[i];
        if (i == stackEnd) {
            stackBegin = i;
            stackEnd = i + stackSize(labels.subspan(i));
        }
        const double from = xAt(label.onsetS), to = std::max(xAt(label.offsetS), from + 1);
        // Zoomed far out, thousands of labels share a pixel.
        if (label.offsetS < pixels.startS || (to - from < 2 && to < paintedTo + 0.5 && labels.size() > mostNamesDrawn))
            continue;
        const double stripe = height / static_cast<double>(stackEnd - stackBegin);
        painter.fillRect(QRectF(from, top + stripe * static_cast<double>(i - stackBegin), to - from, stripe),
                         colourOf(swatches.ofName(label.name)));
        if (from <= paintedTo + 0.5 && to - from > 3) // Parts it from a label that it touches.
            painter.fillRect(QRectF(from, top, 0.7, height), view.parentPlot()->palette().base());
        paintedTo = std::max(paintedTo, to);
    }
}

} // namespace

int labelLaneHeight(const Labels& labels, const QFontMetrics& metrics, int room)
{
    constexpr std::size_t mostRows = 5;
    qsizetype longest = 0;
    std::size_t deepest = 1;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (labels[i].offsetS - labels[i].onsetS <= roomyLabelS)
            longest = std::max(longest, labels[i].name.size());
        deepest = std::max(deepest, stackSize(std::span(labels).subspan(i, std::min(labels.size() - i, mostRows))));
    }
    const int rows = std::max(longest > 11 ? 3 : (longest > 4 ? 2 : 1), static_cast<int>(deepest));
    return std::clamp((room - barHeight(metrics)) / metrics.height(), 1, rows) * metrics.height() + barHeight(metrics);
}

void paintLabels(QCPPainter& painter, const LaneView& view, const Swatches& swatches)
{
    const QFontMetrics metrics = view.parentPlot()->fontMetrics();
    std::span<const ProjectLabel> labels = view.labelsNear(view.range());
    while (!labels.empty() && labels.front().offsetS < view.range().fromS)
        labels = labels.subspan(1);
    const double barTop = view.top() + view.height() - barHeight(metrics), right = view.left() + view.width();
    paintBars(painter, view, labels, swatches, barTop);
    if (labels.size() > mostNamesDrawn)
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
