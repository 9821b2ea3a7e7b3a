#pragma once

#include <qcustomplot.h>

namespace refrain {

/// A picture without axes. On the screen it stretches, has places to click, and has the export menu of a chart.
class Drawing : public QCustomPlot {
    Q_OBJECT

public:
    /// A part of the picture that stands for something.
    struct Place {
        QRectF area;
        int item = 0;
    };
    struct Content {
        QString title;
        QByteArray csv;
        /// Sizes are in lines of text, so that they hold for any font.
        QSizeF leastSize;
        QSizeF paperSize;
        std::function<std::vector<Place>(QPainter&, const QRectF&, const QPalette&)> paint;
        std::function<QString(int item)> describe; ///< For a tool tip, as plain text.
    };

    explicit Drawing(QWidget* parent = nullptr);

    void setContent(Content content);
    const Content& content() const { return content_; }
    /// Returns the clickable parts as they were last painted.
    const std::vector<Place>& places() const { return places_; }

Q_SIGNALS:
    void itemClicked(int item);

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Layer;
    const Place* placeAt(QPointF pixel) const;

    Content content_;
    std::vector<Place> places_;
};

/// Saves the picture as PDF, SVG or PNG, or its numbers as CSV, according to the extension of `path`.
void saveDrawing(const Drawing::Content& content, const QString& path);

} // namespace refrain
