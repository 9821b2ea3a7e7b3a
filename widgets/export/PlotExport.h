#pragma once

#include <QFont>
#include <QImage>

#include <functional>

class QCustomPlot;

namespace refrain {

struct Page {
    double widthMm = 180;
    double heightMm = 100;
    int dpi = 300; ///< The resolution of a PNG, and of the spectrogram inside a PDF or an SVG.
    double fontPoints = 7.5;
    QString fontFamily; ///< If empty, Arial or the nearest that is installed.

    /// Plots are laid out in pixels of a tenth of the font's size, whatever the format. Qt has only whole pixel sizes
    /// for fonts, and this way any size in points comes out exactly.
    double pixelsPerMm() const;
    QSize layoutSize() const;
    QSize dots() const;
    double dotsPerPixel() const;
    QFont font() const;
};

/// Fails unless `path` ends in .pdf, .svg or .png.
void requireFigureExtension(const QString& path);

/// Paints the plot for `path`; in PDF and SVG, text and shapes stay vectors. Returns the step that compresses and
/// writes the file, which is safe on any thread.
[[nodiscard]] std::function<void()> paintPlot(QCustomPlot& plot, const Page& page, const QString& path);
QImage plotImage(QCustomPlot& plot, const Page& page);

} // namespace refrain
