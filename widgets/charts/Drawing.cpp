#include "widgets/charts/Drawing.h"

#include "core/text/Text.h"
#include "widgets/export/PlotExport.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/style/PlotTheme.h"

namespace refrain {
namespace {

struct PaperDrawing {
    Drawing drawing;
    Page page;

    explicit PaperDrawing(const Drawing::Content& content)
    {
        useFigureStyle(drawing, page.font());
        drawing.setContent(content);
        const double mmPerLine = drawing.fontMetrics().height() * page.widthMm / page.layoutSize().width();
        page.widthMm = content.paperSize.width() * mmPerLine;
        page.heightMm = content.paperSize.height() * mmPerLine;
    }
};

} // namespace

class Drawing::Layer : public QCPLayerable {
public:
    explicit Layer(Drawing* drawing) : QCPLayerable(drawing), drawing_(*drawing) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override
    {
        const Content& content = drawing_.content_;
        drawing_.places_.clear();
        if (!content.paint)
            return;
        const QRectF area = QRectF(drawing_.viewport()).adjusted(6, 3, -6, -3);
        QFont bold = drawing_.font();
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(drawing_.palette().color(QPalette::Text));
        painter->drawText(area, Qt::AlignHCenter | Qt::AlignTop,
                          QFontMetricsF(bold).elidedText(content.title, Qt::ElideRight, area.width()));
        painter->setFont(drawing_.font());
        drawing_.places_ =
            content.paint(*painter, area.adjusted(0, drawing_.fontMetrics().height() + 2, 0, 0), drawing_.palette());
    }

private:
    Drawing& drawing_;
};

Drawing::Drawing(QWidget* parent) : QCustomPlot(parent)
{
    plotLayout()->clear();
    new Layer(this);
    setContent({});
}

void Drawing::setContent(Content content)
{
    content_ = std::move(content);
    places_.clear();
    setAccessibleName(content_.title);
    setMinimumSize((content_.leastSize * fontMetrics().height()).toSize().expandedTo({1, 1}));
    setBackground(palette().base());
    replot(rpQueuedReplot);
}

const Drawing::Place* Drawing::placeAt(QPointF pixel) const
{
    const auto found = std::ranges::find_if(places_, [&](const Place& place) { return place.area.contains(pixel); });
    return found == places_.end() ? nullptr : &*found;
}

bool Drawing::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !content_.describe)
        return QCustomPlot::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Place* place = placeAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       place ? Qt::convertFromPlainText(content_.describe(place->item), Qt::WhiteSpacePre) : QString(),
                       this);
    return true;
}

void Drawing::changeEvent(QEvent* event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        setContent(content_);
}

void Drawing::contextMenuEvent(QContextMenuEvent* event)
{
    if (!content_.paint)
        return;
    const Content shown = content_;
    showExportMenu(
        this, event->globalPos(), shown.title, [&](const QString& path) { saveDrawing(shown, path); },
        [&] {
            PaperDrawing paper(shown);
            return plotImage(paper.drawing, paper.page);
        });
}

void Drawing::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(placeAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Drawing::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Place* place = placeAt(event->position()); place && event->button() == Qt::LeftButton)
        Q_EMIT itemClicked(place->item);
}

void saveDrawing(const Drawing::Content& content, const QString& path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return writeFile(path, content.csv);
    PaperDrawing paper(content);
    paintPlot(paper.drawing, paper.page, path)();
}

} // namespace refrain
