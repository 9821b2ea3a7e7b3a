#include "widgets/export/PlotExport.h"

#include "core/text/Text.h"
#include "widgets/export/PaintLog.h"

#include <QSvgGenerator>
#include <qcustomplot.h>

namespace refrain {
namespace {

constexpr int fontPixels = 10;
constexpr int pdfDpi = 96;
constexpr double mmPerInch = 25.4;

void paintOn(QPaintDevice& device, QCustomPlot& plot, const Page& page, bool vectors, double scale)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, vectors);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(scale, scale);
    plot.toPainter(&painter, page.layoutSize().width(), page.layoutSize().height());
}

void replayOn(QPaintDevice& device, const PaintLog& log, double scale)
{
    QPainter painter(&device);
    painter.scale(scale, scale);
    log.replay(painter);
}

QByteArray vectorFile(const PaintLog& log, const Page& page, bool pdf)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (pdf) {
        QPdfWriter writer(&buffer);
        writer.setCreator("Refrain " REFRAIN_VERSION);
        writer.setResolution(pdfDpi);
        writer.setPageSize(
            QPageSize(QSizeF(page.widthMm, page.heightMm), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        replayOn(writer, log, pdfDpi / mmPerInch / page.pixelsPerMm());
    } else {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setTitle("Refrain");
        generator.setDescription(Tr::tr("Made with Refrain %1").arg(REFRAIN_VERSION));
        const QSizeF sizeMm(page.widthMm, page.heightMm);
        generator.setResolution(254); // The size is a whole number of these dots, so of tenths of a millimetre.
        generator.setSize((sizeMm * 10).toSize());
        generator.setViewBox(QRectF({}, sizeMm * page.pixelsPerMm()));
        replayOn(generator, log, 1);
    }
    return buffer.data();
}

} // namespace

double Page::pixelsPerMm() const
{
    return fontPixels / fontPoints * 72 / mmPerInch;
}

QSize Page::layoutSize() const
{
    return (QSizeF(widthMm, heightMm) * pixelsPerMm()).toSize();
}

QSize Page::dots() const
{
    return (QSizeF(widthMm, heightMm) / mmPerInch * dpi).toSize();
}

double Page::dotsPerPixel() const
{
    return dpi / mmPerInch / pixelsPerMm();
}

QFont Page::font() const
{
    // These have the same widths, so an SVG that names the first fits whichever drew it.
    QFont font(fontFamily.isEmpty() ? QStringList{"Arial", "Helvetica", "Liberation Sans", "Nimbus Sans"}
                                    : QStringList{fontFamily});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(fontPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void requireFigureExtension(const QString& path)
{
    if (!QStringList{"pdf", "svg", "png"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        failOn(path, Tr::tr("a figure's name must end in .pdf, .svg or .png"));
}

QImage plotImage(QCustomPlot& plot, const Page& page)
{
    QImage image(page.dots(), QImage::Format_RGB32);
    if (image.isNull())
        fail(Tr::tr("There is not enough memory for a picture of this size."));
    image.fill(Qt::white);
    paintOn(image, plot, page, false, page.dotsPerPixel());
    image.setDotsPerMeterX(qRound(page.dpi * 1000 / mmPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

std::function<void()> paintPlot(QCustomPlot& plot, const Page& page, const QString& path)
{
    requireFigureExtension(path);
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        const auto log = std::make_shared<PaintLog>(page.layoutSize());
        paintOn(*log, plot, page, true, 1);
        return [=] { writeFile(path, vectorFile(*log, page, path.endsWith(".pdf", Qt::CaseInsensitive))); };
    }
    return [path, image = plotImage(plot, page)] {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        writeFile(path, buffer.data());
    };
}

} // namespace refrain
