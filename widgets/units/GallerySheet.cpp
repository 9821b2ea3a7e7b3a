#include "widgets/units/GallerySheet.h"

#include "widgets/export/PlotExport.h"
#include "widgets/style/Colours.h"
#include "widgets/style/PlotTheme.h"
#include "widgets/units/TilePainter.h"

#include <qcustomplot.h>

namespace refrain {
namespace {

constexpr double sheetMargin = 6, sheetHeadingHeight = 16, sheetRowHeight = 70, sheetFootHeight = 26;

double sectionHeight(const GalleryPage::Section& section)
{
    return sheetHeadingHeight +
           sheetRowHeight * std::ceil(static_cast<double>(section.tiles.size()) / GalleryPage::columns);
}

class SheetDrawing : public QCPLayerable {
public:
    SheetDrawing(QCustomPlot* plot, const GalleryPage& page) : QCPLayerable(plot), page_(page) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}

    void draw(QCPPainter* painter) override
    {
        const double width = parentPlot()->viewport().width() - 2 * sheetMargin, step = width / GalleryPage::columns;
        const QFont plain = parentPlot()->font();
        QFont bold = plain;
        bold.setBold(true);
        painter->setPen(Qt::black);
        double top = sheetMargin;
        for (const GalleryPage::Section& section : page_.sections) {
            painter->setFont(bold);
            painter->fillRect(QRectF(sheetMargin, top + 3, 8, 8), colourOf(section.swatch));
            painter->drawText(QRectF(sheetMargin + 12, top, width - 12, sheetHeadingHeight - 2), Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(section.title, Qt::ElideMiddle, qRound(width - 12)));
            painter->setFont(plain);
            for (int i = 0; i < std::ssize(section.tiles); ++i) {
                const auto [row, column] = std::div(i, GalleryPage::columns);
                const QRectF place(sheetMargin + column * step, top + sheetHeadingHeight + row * sheetRowHeight,
                                   step - 4, sheetRowHeight - 4);
                paintTile(*painter, place, section.tiles[i], colouredThumbnail(section.pictures[i], page_.colours));
            }
            top += sectionHeight(section);
        }
        painter->drawText(QRectF(sheetMargin, top, width, sheetFootHeight), Qt::TextWordWrap, page_.note);
    }

private:
    const GalleryPage& page_;
};

struct GalleryPlot {
    explicit GalleryPlot(const GalleryPage& content)
    {
        double height = 2 * sheetMargin + sheetFootHeight;
        for (const GalleryPage::Section& section : content.sections)
            height += sectionHeight(section);
        paper.heightMm = height * paper.widthMm / paper.layoutSize().width();
        useFigureStyle(plot, paper.font());
        plot.plotLayout()->clear();
        new SheetDrawing(&plot, content);
    }

    QCustomPlot plot;
    Page paper;
};

} // namespace

std::function<void()> paintGallerySheet(const GalleryPage& page, const QString& path)
{
    GalleryPlot sheet(page);
    return paintPlot(sheet.plot, sheet.paper, path);
}

QImage gallerySheetImage(const GalleryPage& page)
{
    GalleryPlot sheet(page);
    return plotImage(sheet.plot, sheet.paper);
}

} // namespace refrain
