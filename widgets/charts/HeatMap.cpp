#include "widgets/charts/HeatMap.h"

#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/export/PlotExport.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/style/Colours.h"
#include "widgets/style/PlotTheme.h"

namespace refrain {
namespace {

constexpr Index mostHeatMapNames = 150;
constexpr int leastHeatMapPixels = 9;

/// In line heights. Paper has no tool tip to give the rest of a name.
int longestNameLines(bool onPaper)
{
    return onPaper ? 30 : 11;
}

struct PaperHeatMap {
    HeatMap map;
    Page page;

    explicit PaperHeatMap(const MatrixData& content)
    {
        useFigureStyle(map, page.font());
        map.showTitle();
        map.setData(content);
        const double mmPerPixel = page.widthMm / page.layoutSize().width();
        page.widthMm = map.minimumWidth() * mmPerPixel;
        page.heightMm = map.minimumHeight() * mmPerPixel;
    }
};

} // namespace

class HeatMap::Cells : public QCPLayerable {
public:
    explicit Cells(HeatMap* map) : QCPLayerable(map), map_(*map) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { map_.paint(*painter); }

private:
    const HeatMap& map_;
};

HeatMap::HeatMap(QWidget* parent) : QCustomPlot(parent)
{
    plotLayout()->clear();
    new Cells(this);
}

void HeatMap::showTitle()
{
    titled_ = true;
}

void HeatMap::setData(MatrixData content)
{
    data_ = std::move(content);
    const bool cut = std::max(data_.rows.size(), data_.columns.size()) > mostHeatMapNames;
    setToolTip(
        cut ? Tr::tr("Only the first %1 names are drawn. Save the numbers to see them all.").arg(mostHeatMapNames)
            : QString());
    setAccessibleName(data_.title);
    chosen_.reset();
    setMinimumSize(layOut(fitting_ ? leastHeatMapPixels : 0));
    arrange();
}

void HeatMap::fitToSize()
{
    fitting_ = true;
}

void HeatMap::resizeEvent(QResizeEvent* event)
{
    QCustomPlot::resizeEvent(event);
    if (fitting_)
        arrange();
}

void HeatMap::arrange()
{
    if (fitting_ && !data_.values.empty()) {
        int pixels = std::max(QFontInfo(font()).pixelSize(), leastHeatMapPixels);
        QSize spare = size() - layOut(pixels);
        while (!spare.isValid() && pixels > leastHeatMapPixels)
            spare = size() - layOut(--pixels);
        const auto grown = [&](int side, int room, Index count) {
            return std::max(side,
                            std::min(side + room / static_cast<int>(std::min(count, mostHeatMapNames)), 4 * pixels));
        };
        firstCell_.setSize({grown(firstCell_.width(), spare.width(), data_.values.cols()),
                            grown(firstCell_.height(), spare.height(), data_.values.rows())});
    }
    replot(rpQueuedReplot);
}

QSize HeatMap::layOut(int fontPixels)
{
    cellFont_ = font();
    if (fontPixels > 0)
        cellFont_.setPixelSize(fontPixels);
    const QFontMetrics metrics(cellFont_);
    const int line = metrics.height();
    const auto widest = [&](const QStringList& names) {
        int width = 0;
        for (const QString& name : names)
            width = std::max(width, metrics.horizontalAdvance(name));
        return std::min(width, longestNameLines(titled_) * line);
    };
    float most = 0;
    for (const float value : data_.values.values())
        most = std::max(most, value);
    const int cellWidth =
        std::max(metrics.horizontalAdvance(QString::number(qRound(data_.holdsShares ? 100 : most))), line) +
        (fitting_ ? 5 : 8);
    slantedColumns_ = widest(data_.columns) > cellWidth;
    const int names = slantedColumns_ ? qRound((widest(data_.columns) + line) * 0.72) : line;
    firstCell_ = {widest(data_.rows + QStringList{data_.rowLabel}) + 12, (titled_ ? 5 * line / 2 : line) + names + 2,
                  cellWidth, line + (fitting_ ? 0 : 2)};
    setBackground(palette().base());
    const QRect last = cellRect(std::min<Index>(data_.rows.size(), mostHeatMapNames),
                                std::min<Index>(data_.columns.size(), mostHeatMapNames));
    const int slant = slantedColumns_ ? firstCell_.top() - line : 4;
    const int headings = std::max(titled_ ? metrics.horizontalAdvance(heading()) : 0,
                                  firstCell_.left() + metrics.horizontalAdvance(data_.columnLabel));
    return {std::max(last.left() + slant, headings + line), last.top() + 4};
}

QRect HeatMap::cellRect(Index row, Index column) const
{
    return firstCell_.translated(static_cast<int>(column) * firstCell_.width(),
                                 static_cast<int>(row) * firstCell_.height());
}

QString HeatMap::cellText(Index row, Index column) const
{
    return QString::number(qRound(data_.values(row, column) * (data_.holdsShares ? 100.F : 1.F)));
}

void HeatMap::paint(QPainter& painter) const
{
    const QFontMetrics metrics(cellFont_);
    const int line = metrics.height();
    const auto fitted = [&](const QString& name) {
        return metrics.elidedText(name.simplified(), Qt::ElideMiddle, longestNameLines(titled_) * line + 1);
    };
    const QColor ink = palette().color(QPalette::Text), faint = palette().color(QPalette::PlaceholderText);
    painter.setFont(cellFont_);
    painter.setPen(ink);
    if (titled_)
        painter.drawText(4, line, heading());
    const auto rowNames = [&](Index row) {
        return QRect(0, cellRect(row, 0).top(), firstCell_.left() - 6, firstCell_.height());
    };
    const auto asHeading = [&](QRect place) { // Cells may be taller than the room above them.
        place.setTop(place.bottom() - line - 1);
        return place;
    };
    painter.setPen(titled_ ? ink : faint);
    painter.drawText(firstCell_.left(), (titled_ ? 3 * line / 2 : 0) + metrics.ascent(), data_.columnLabel);
    painter.drawText(asHeading(rowNames(-1)), Qt::AlignRight | Qt::AlignVCenter, fitted(data_.rowLabel));

    painter.setPen(ink);
    for (Index c = 0; c < data_.values.cols() && cellRect(0, c).right() < viewport().width(); ++c) {
        if (!slantedColumns_) {
            painter.drawText(asHeading(cellRect(-1, c)), Qt::AlignCenter, data_.columns[c]);
            continue;
        }
        painter.save();
        painter.translate(cellRect(0, c).center().x(), firstCell_.top() - 3);
        painter.rotate(-45);
        painter.drawText(0, 0, fitted(data_.columns[c]));
        painter.restore();
    }
    for (Index r = 0; r < data_.values.rows() && cellRect(r, 0).bottom() < viewport().height(); ++r) {
        painter.setPen(ink);
        painter.drawText(rowNames(r), Qt::AlignRight | Qt::AlignVCenter, fitted(data_.rows[r]));
        const float total =
            data_.holdsShares ? 1 : std::accumulate(data_.values.row(r).begin(), data_.values.row(r).end(), 0.F);
        for (Index c = 0; c < data_.values.cols() && cellRect(r, c).right() < viewport().width(); ++c) {
            const float share = total > 0 ? data_.values(r, c) / total : 0;
            QColor shade = colourOf({});
            shade.setAlphaF(0.05F + 0.95F * std::clamp(share, 0.F, 1.F));
            painter.fillRect(cellRect(r, c).adjusted(0, 0, -1, -1), shade);
            painter.setPen(share > 0.6 ? QColor(Qt::white) : ink);
            if (const QString text = cellText(r, c); text != "0")
                painter.drawText(cellRect(r, c), Qt::AlignCenter, text);
        }
    }
    if (chosen_) {
        painter.setPen(QPen(colourOf({1}), 2));
        painter.drawRect(cellRect(chosen_->first, chosen_->second).adjusted(0, 0, -1, -1));
    }
}

std::optional<std::pair<int, int>> HeatMap::cellAt(QPoint pixel) const
{
    const QPoint inside = pixel - firstCell_.topLeft();
    if (data_.values.empty() || inside.x() < 0 || inside.y() < 0)
        return std::nullopt;
    const int row = inside.y() / firstCell_.height(), column = inside.x() / firstCell_.width();
    return row < data_.values.rows() && column < data_.values.cols() ? std::optional(std::pair(row, column))
                                                                     : std::nullopt;
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto cell = cellAt(event->pos()); cell && event->button() == Qt::LeftButton) {
        chosen_ = cell;
        replot(rpQueuedReplot);
        Q_EMIT cellClicked(cell->first, cell->second);
    }
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        setData(data_);
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const auto cell = cellAt(help->pos())) {
            const auto [row, column] = *cell;
            const QString text = QString("%1 → %2: %3")
                                     .arg(data_.rows[row], data_.columns[column],
                                          cellText(row, column) + (data_.holdsShares ? "%" : ""));
            QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(text, Qt::WhiteSpacePre), this);
            return true;
        }
    }
    return QCustomPlot::event(event);
}

void HeatMap::contextMenuEvent(QContextMenuEvent* event)
{
    if (data_.values.empty())
        return;
    showExportMenu(
        this, event->globalPos(), data_.title, [shown = data_](const QString& path) { saveChart(shown, path); },
        [shown = data_] {
            PaperHeatMap paper(shown);
            return plotImage(paper.map, paper.page);
        });
}

void saveChart(const MatrixData& data, const QString& path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return writeFile(path, data.toCsv());
    PaperHeatMap paper(data);
    paintPlot(paper.map, paper.page, path)();
}

} // namespace refrain
