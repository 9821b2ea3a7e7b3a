#include "widgets/charts/Chart.h"

#include "core/text/Text.h"
#include "widgets/charts/Legend.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/export/PlotExport.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/style/Colours.h"
#include "widgets/style/PlotTheme.h"

namespace refrain {
namespace {

constexpr double barGroupWidth = 0.84;
const Page chartPage{120, 80};

std::unique_ptr<Chart> chartForPaper(ChartData data)
{
    auto chart = std::make_unique<Chart>();
    useFigureStyle(*chart, chartPage.font());
    data.legend = data.series.size() > 1;
    chart->setData(std::move(data));
    return chart;
}

void useLogScale(QCPAxis& axis)
{
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
}

} // namespace

Chart::Chart(QWidget* parent) : QCustomPlot(parent)
{
    setMinimumSize(170, 120);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAutoAddPlottableToLegend(false);
    rebuild();
}

void Chart::setData(ChartData content)
{
    data_ = std::move(content);
    setAccessibleName(data_.title);
    rebuild();
}

void Chart::highlight(const QString& name)
{
    highlighted_ = name;
    rebuild();
}

void Chart::rebuild()
{
    clearPlottables();
    clearItems();
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    setBackground(palette().base());
    QFont bold = font();
    bold.setBold(true);
    auto* title = new QCPTextElement(this, data_.title, bold);
    title->setTextColor(palette().color(QPalette::Text));
    title->setMargins({2, 4, 2, 0});
    plotLayout()->addElement(0, 0, title);
    auto* area = new QCPAxisRect(this);
    area->setMinimumMargins({4, 8, 16, 4});
    plotLayout()->addElement(1, 0, area);
    for (QCPAxis* axis : area->axes()) {
        styleAxis(*axis);
        axis->setVisible(!data_.series.empty() && (axis->axisType() & (QCPAxis::atLeft | QCPAxis::atBottom)));
    }
    for (int i = 0; i < std::ssize(data_.series); ++i)
        addSeries(i, *area);
    fitAxes(*area);
    if (data_.legend) {
        std::vector<LegendEntry> entries;
        for (const Series& series : data_.series)
            entries.push_back({series.name, series.swatch});
        auto* key = new Legend(this, std::move(entries));
        key->setMargins({12, 0, 4, 0});
        plotLayout()->addElement(2, 0, key);
    }
    replot(rpQueuedReplot);
}

double Chart::placeOf(int series, int point) const
{
    const Series& one = data_.series[series];
    const auto count = static_cast<double>(data_.series.size());
    return one.x[point] + (one.style == Series::Bars ? barGroupWidth * ((series + 0.5) / count - 0.5) : 0);
}

void Chart::addSeries(int index, QCPAxisRect& area)
{
    const Series& series = data_.series[index];
    QCPAxis *x = area.axis(QCPAxis::atBottom), *y = area.axis(QCPAxis::atLeft);
    QColor colour = colourOf(series.swatch);
    if (series.swatch.grey && series.style != Series::Bars)
        colour = colour.darker(125);
    if (!highlighted_.isEmpty() && series.name != highlighted_)
        colour.setAlphaF(0.2F);
    QVector<double> positions;
    for (int i = 0; i < std::ssize(series.x); ++i)
        positions << placeOf(index, i);
    const QVector<double> values(series.y.begin(), series.y.end());

    if (series.style == Series::Bars) {
        auto* bars = new QCPBars(x, y);
        bars->setData(positions, values);
        bars->setWidth(barGroupWidth / static_cast<double>(data_.series.size()));
        bars->setPen(Qt::NoPen);
        bars->setBrush(colour);
        return;
    }
    QCPGraph* graph = addGraph(x, y);
    graph->setData(positions, values, series.style != Series::Points);
    graph->setPen(QPen(colour, series.name == highlighted_ ? 2.5 : 1.5));
    if (series.style != Series::Line)
        graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 4});
    if (series.style == Series::Points)
        graph->setLineStyle(QCPGraph::lsNone);
    if (!series.error.empty()) {
        auto* errors = new QCPErrorBars(x, y);
        errors->setDataPlottable(graph);
        errors->setData({series.error.begin(), series.error.end()});
        errors->setPen(QPen(colour));
        errors->setSymbolGap(0);
        errors->setWhiskerWidth(6);
    }
}

void Chart::fitAxes(QCPAxisRect& area)
{
    QCPAxis *x = area.axis(QCPAxis::atBottom), *y = area.axis(QCPAxis::atLeft);
    x->setLabel(data_.xLabel);
    y->setLabel(data_.yLabel);
    for (const auto& [axis, logarithmic] : {std::pair(x, data_.logX), {y, data_.logY}}) {
        if (logarithmic)
            useLogScale(*axis);
        axis->ticker()->setTickCount(4);
        axis->rescale();
        const bool startsAtZero = axis->range().lower == 0;
        axis->scaleRange(1.06);
        if (startsAtZero)
            axis->setRangeLower(0);
    }
    if (!data_.categories.isEmpty()) {
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        for (int i = 0; i < data_.categories.size(); ++i)
            names->addTick(i, data_.categories[i]);
        x->setTicker(names);
        x->setRange(-0.5, static_cast<double>(data_.categories.size()) - 0.5);
    }
    if (data_.markedX) {
        auto* mark = new QCPItemStraightLine(this);
        mark->setClipAxisRect(&area);
        for (const auto& [end, height] : {std::pair(mark->point1, 1), {mark->point2, 2}}) {
            end->setType(QCPItemPosition::ptPlotCoords);
            end->setAxes(x, y);
            end->setCoords(*data_.markedX, height);
        }
        mark->setPen(QPen(palette().text(), 1, Qt::DashLine));
    }
}

std::optional<std::pair<int, int>> Chart::pointAt(QPointF pixel) const
{
    const QCPAxis *x = axisRect()->axis(QCPAxis::atBottom), *y = axisRect()->axis(QCPAxis::atLeft);
    std::optional<std::pair<int, int>> nearest;
    double least = 12;
    for (int s = 0; s < std::ssize(data_.series); ++s) {
        const Series& series = data_.series[s];
        for (int i = 0; i < std::ssize(series.x); ++i) {
            const double above = y->coordToPixel(series.y[i]) - pixel.y();
            const double distance = std::hypot(x->coordToPixel(placeOf(s, i)) - pixel.x(),
                                               series.style == Series::Bars ? std::max(above, 0.0) : above);
            if (distance < least) {
                least = distance;
                nearest = {s, i};
            }
        }
    }
    return nearest;
}

bool Chart::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QString text;
        if (const auto found = pointAt(help->pos())) {
            const Series& series = data_.series[found->first];
            text = QString("<qt>%1: %2</qt>")
                       .arg(series.name.toHtmlEscaped(), locale().toString(series.y[found->second], 'g', 3));
        }
        QToolTip::showText(help->globalPos(), text, this);
        return true;
    }
    const bool handled = QCustomPlot::event(event);
    if (event->type() == QEvent::Paint && data_.series.empty()) {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, data_.whenEmpty);
    }
    return handled;
}

void Chart::mouseReleaseEvent(QMouseEvent* event)
{
    QCustomPlot::mouseReleaseEvent(event);
    if (const auto found = pointAt(event->position()); found && event->button() == Qt::LeftButton)
        Q_EMIT pointClicked(found->first, found->second);
}

void Chart::changeEvent(QEvent* event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
}

void Chart::contextMenuEvent(QContextMenuEvent* event)
{
    if (!data_.series.empty())
        showExportMenu(
            this, event->globalPos(), data_.title, [shown = data_](const QString& path) { saveChart(shown, path); },
            [shown = data_] { return chartImage(shown); });
}

QImage chartImage(const ChartData& data)
{
    return plotImage(*chartForPaper(data), chartPage);
}

void saveChart(const ChartData& data, const QString& path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        writeFile(path, data.toCsv());
    else
        paintPlot(*chartForPaper(data), chartPage, path)();
}

} // namespace refrain
