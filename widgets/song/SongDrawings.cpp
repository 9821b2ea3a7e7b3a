#include "widgets/song/SongDrawings.h"

#include "core/text/Text.h"
#include "widgets/style/Colours.h"

#include <numbers>

namespace refrain {
namespace {

using Places = std::vector<Drawing::Place>;

QPointF unitVector(QPointF vector)
{
    return vector / std::max(std::hypot(vector.x(), vector.y()), 1e-9);
}

double widestName(const QFontMetricsF& metrics, const QStringList& names, double most)
{
    double width = 0;
    for (const QString& name : names)
        width = std::max(width, metrics.horizontalAdvance(name.simplified()) + 1);
    return std::min(width, most);
}

void paintArrow(QPainter& painter, QPointF from, QPointF bend, QPointF to, double radius, double width,
                const QColor& colour)
{
    const QPointF back = unitVector(bend - to), across(-back.y(), back.x());
    const double head = 3.5 + 1.3 * width;
    const QPointF tip = to + (radius + 1) * back, base = tip + head * back;
    QPainterPath path(from + radius * unitVector(bend - from));
    path.quadTo(bend, base);
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{tip, base + 0.5 * head * across, base - 0.5 * head * across}});
}

Places paintDiagram(const DiagramData& diagram, QPainter& painter, const QRectF& area, const QPalette& palette)
{
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height(), radius = 0.4 * line;
    QStringList names;
    for (const DiagramData::Node& node : diagram.nodes)
        names << node.name;
    const double nameWidth = widestName(metrics, names, area.width() / 4);
    const QRectF ring = area.adjusted(nameWidth + line, 1.3 * line, -nameWidth - line, -1.3 * line);
    const auto onRing = [&](QPointF unit) {
        return ring.center() + QPointF(unit.x() * ring.width(), unit.y() * ring.height()) / 2;
    };
    std::vector<QPointF> outwards, centres;
    for (qsizetype i = 0; i < names.size(); ++i) {
        // No node lies at the top, where the names of three would meet.
        const double angle = 2 * std::numbers::pi * (static_cast<double>(i) + 0.5) / static_cast<double>(names.size());
        centres.push_back(onRing(outwards.emplace_back(std::sin(angle), -std::cos(angle))));
    }
    for (const auto& [from, to, probability] : diagram.arrows) {
        const QColor colour = colourOf(diagram.nodes[from].swatch);
        const double width = line * (0.03 + 0.2 * probability);
        if (from != to) {
            // Inwards, clear of the nodes between, and to its left, so that the arrow back does not hide it.
            const QPointF along = outwards[to] - outwards[from];
            const QPointF bend = (outwards[from] + outwards[to]) / 2 * (1 - 0.5 * std::hypot(along.x(), along.y())) +
                                 0.15 * QPointF(along.y(), -along.x());
            paintArrow(painter, centres[from], onRing(bend), centres[to], radius, width, colour);
            continue;
        }
        painter.setPen(QPen(colour, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centres[from] - 1.5 * radius * outwards[from], 1.1 * radius, 1.1 * radius);
    }
    Places places;
    for (qsizetype i = 0; i < names.size(); ++i) {
        painter.setPen(palette.color(QPalette::Text));
        painter.setBrush(colourOf(diagram.nodes[i].swatch));
        painter.drawEllipse(centres[i], radius, radius);
        const QString name = metrics.elidedText(names[i].simplified(), Qt::ElideRight, nameWidth);
        QRectF text(0, 0, metrics.horizontalAdvance(name) + 2, line);
        const double side = std::abs(outwards[i].x()) < 0.01 ? 0 : std::copysign(1, outwards[i].x());
        text.moveCenter(centres[i] + 1.4 * radius * outwards[i] +
                        QPointF(side * text.width(), outwards[i].y() * line * (side == 0 ? 1 : 0.6)) / 2);
        painter.drawText(text, Qt::AlignCenter, name);
        places.push_back(
            {text.united({centres[i] - QPointF(radius, radius), QSizeF(2, 2) * radius}), diagram.nodes[i].symbol});
    }
    return places;
}

void paintScale(QPainter& painter, const QRectF& branches, double highest, const QString& label)
{
    const double line = QFontMetricsF(painter.font()).height(), y = branches.bottom() + 0.2 * line;
    const double decade = std::pow(10, std::floor(std::log10(highest))), step = highest < 2 * decade   ? decade / 2
                                                                                : highest < 5 * decade ? decade
                                                                                                       : 2 * decade;
    painter.drawLine(QLineF(branches.left(), y, branches.right(), y));
    for (int tick = 0; tick * step <= highest; ++tick) {
        const double x = branches.left() + branches.width() * tick * step / highest;
        painter.drawLine(QLineF(x, y, x, y + 0.2 * line));
        painter.drawText(QRectF(x - 2 * line, y + 0.2 * line, 4 * line, line), Qt::AlignCenter,
                         QLocale().toString(tick * step));
    }
    painter.drawText(QRectF(0, y + 1.2 * line, branches.right() + line, line), Qt::AlignRight, label);
}

Places paintDendrogram(const DendrogramData& data, QPainter& painter, const QRectF& area, const QPalette& palette)
{
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height(), nameWidth = widestName(metrics, data.names, 0.45 * area.width());
    const QRectF branches = area.adjusted(nameWidth + 4, 0, -line, -2.4 * line);
    const double rowHeight = branches.height() / static_cast<double>(data.names.size());
    const double highest = std::max(data.tree.joins.back().height, 0.01);
    painter.setPen(palette.color(QPalette::Text));
    // Support below a half would only clutter, and the root has all of it by definition.
    const auto isSupported = [](const auto& join) { return join.support >= 0.5; };
    const QString withSupport = std::any_of(data.tree.joins.begin(), data.tree.joins.end() - 1, isSupported)
                                    ? Tr::tr("Distance; at branches, bootstrap support (%)")
                                    : Tr::tr("Distance; no branch has 50% support");
    paintScale(painter, branches, highest, data.showsSupport ? withSupport : Tr::tr("Distance"));

    Places places;
    std::vector<QPointF> nodes(data.names.size());
    for (int row = 0; const int leaf : data.tree.leafOrder()) {
        const QRectF text(area.left(), branches.top() + rowHeight * row++, nameWidth, rowHeight);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         metrics.elidedText(data.names[leaf].simplified(), Qt::ElideMiddle, nameWidth));
        nodes[leaf] = {branches.left(), text.center().y()};
        places.push_back({text, leaf});
    }
    for (const Dendrogram::Join& join : data.tree.joins) {
        const QPointF left = nodes[join.left], right = nodes[join.right];
        const double x = branches.left() + branches.width() * join.height / highest;
        painter.drawPolyline(QPolygonF{{left, {x, left.y()}, {x, right.y()}, right}});
        nodes.emplace_back(x, (left.y() + right.y()) / 2);
    }
    painter.setPen(colourOf({}));
    for (std::size_t i = 0; data.showsSupport && i + 1 < data.tree.joins.size(); ++i)
        if (const auto& join = data.tree.joins[i]; isSupported(join))
            painter.drawText(nodes[data.names.size() + i] + QPointF(2, -2),
                             QString::number(qRound(100 * join.support)));
    return places;
}

} // namespace

Drawing::Content drawingOf(const DiagramData& diagram)
{
    return {diagram.title, diagram.csv, {18, 9}, {38, 26}, std::bind_front(paintDiagram, diagram)};
}

Drawing::Content drawingOf(const DendrogramData& dendrogram)
{
    const double lines = static_cast<double>(dendrogram.names.size()) + 4.5;
    return {dendrogram.title,
            dendrogram.toCsv(),
            {20, lines},
            {40, std::max(lines, 14.0)},
            std::bind_front(paintDendrogram, dendrogram)};
}

} // namespace refrain
