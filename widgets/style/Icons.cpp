#include "widgets/style/Icons.h"

#include <QSvgRenderer>
#include <QtWidgets>

namespace refrain {
namespace {

/// Returns the glyph's SVG path, on a grid of 16 by 16.
const char* glyphPath(Glyph glyph)
{
    // clang-format off
    switch (glyph) {
    case Glyph::Open: return "M1.5 13.5v-11h4l1.5 2h5.5v3M1.5 13.5l2.5-6h11l-2.5 6z";
    case Glyph::Folder: return "M1.5 13.5v-11h4.5l1.5 2h7v9z";
    case Glyph::Analyse: return "M6.5 4q.7 4.3 5 5q-4.3.7-5 5q-.7-4.3-5-5q4.3-.7 5-5zM12.5 1.5v4M10.5 3.5h4";
    case Glyph::Settings: return "M1.5 3.5h8M12.5 3.5h2M9.5 2h3v3h-3zM1.5 8h2M6.5 8h8M3.5 6.5h3v3h-3zM1.5 12.5h6M10.5 12.5h4M7.5 11h3v3h-3z";
    case Glyph::Export: return "M8 10.5v-9M5 4.5l3-3 3 3M2.5 9.5v5h11v-5";
    case Glyph::Play: return "M4.5 2.5l9 5.5-9 5.5z";
    case Glyph::Stop: return "M3.5 3.5h9v9h-9z";
    case Glyph::Loop: return "M2.5 8v-1q0-3 3-3h8M11.5 2l2 2-2 2M13.5 8v1q0 3-3 3h-8M4.5 10l-2 2 2 2";
    case Glyph::Band: return "M1.5 2.5h13M1.5 13.5h13M1.5 8q1.6-5 3.25 0t3.25 0t3.25 0t3.25 0";
    case Glyph::Draw: return "M2.5 13.5l.7-3.2 8-8 2.5 2.5-8 8zM9.5 4l2.5 2.5";
    case Glyph::Stages: return "M1.5 2.5h13l-5 6v4l-3 2v-6z";
    case Glyph::Close: return "M4.5 4.5l7 7M11.5 4.5l-7 7";
    case Glyph::Previous: return "M10 3.5l-4.5 4.5 4.5 4.5";
    case Glyph::Next: return "M6 3.5l4.5 4.5-4.5 4.5";
    case Glyph::Explore: return "M1.5 13.5q4-1 5-6M1.5 9q3.5-1.5 4.5-6.5M9.5 12.5q2.5-2.5 5 0M9.5 8.5q2.5-3 5 0M9.5 4.5q2.5-3.5 5 0";
    case Glyph::Catalogue: return "M1.5 1.5h5v5h-5zM9.5 1.5h5v5h-5zM1.5 9.5h5v5h-5zM9.5 9.5h5v5h-5z";
    case Glyph::Find: return "M2 6.5a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0M10 10l4.5 4.5";
    case Glyph::Compare: return "M1 8a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0M6 8a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0";
    case Glyph::Study: return "M1.5 1.5v13h13M4.5 10.5l3-4 2.5 2.5 4-5.5";
    case Glyph::Recordings: return "M1.5 3.5h1M5.5 3.5h9M1.5 8h1M5.5 8h9M1.5 12.5h1M5.5 12.5h9";
    case Glyph::Layers: return "M8 2l6.5 3.5-6.5 3.5-6.5-3.5zM1.5 8.5l6.5 3.5 6.5-3.5M1.5 11.3l6.5 3.5 6.5-3.5";
    case Glyph::Table: return "M1.5 2.5h13v11h-13zM1.5 6.5h13M1.5 10h13M5.5 2.5v11";
    case Glyph::Topics: return "M1.5 14.5v-7h3v7zM6.5 14.5v-12h3v12zM11.5 14.5v-9h3v9zM6.5 8.5h3";
    case Glyph::Motifs: return "M1.5 4.5h1.5l2 8 2-8h2l2 8 2-8h1.5";
    case Glyph::Chart: return "M1.5 1.5v13h13M4.5 3q1 8.5 10 8.5";
    case Glyph::Picture: return "M1 8q7-9.5 14 0q-7 9.5-14 0zM6 8a2 2 0 0 0 4 0a2 2 0 0 0-4 0";
    case Glyph::Selection: return "M1.5 5.5v-3h3M11.5 2.5h3v3M14.5 10.5v3h-3M4.5 13.5h-3v-3M5 10q4 0 6-4.5";
    case Glyph::Lines: return "M1.5 1.5h13v3h-13zM1.5 6.5h13v3h-13zM1.5 11.5h13v3h-13z";
    case Glyph::Waveform: return "M1.5 7v2M4.5 4.5v7M7.5 1.5v13M10.5 5v6M13.5 6.5v3";
    case Glyph::Species: return "M1.5 12.5l6.5-7q0-3 2.5-3q2 0 2.5 2l1.8.8-1.8.7q0 6.5-7 6.5zM8 12.5v2";
    case Glyph::Review: return "M1.5 8a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0M5 8l2 2.2 4-4.4";
    case Glyph::Clock: return "M1.5 8a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0M8 4v4l2.8 1.7";
    case Glyph::Note: return "M1.5 8a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0M8 7.5v4M8 4.8v.2";
    case Glyph::Problem: return "M8 2l6.8 12h-13.6zM8 6.5v3M8 11.7v.2";
    }
    // clang-format on
    return "";
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QString ink = colour(mode, state).name();
        const bool solid = glyph_ == Glyph::Play || glyph_ == Glyph::Stop;
        QSvgRenderer(QString("<svg viewBox='0 0 16 16'><path d='%1' fill='%2' stroke='%3' stroke-width='1.25' "
                             "stroke-linecap='round' stroke-linejoin='round'/></svg>")
                         .arg(glyphPath(glyph_), solid ? ink : "none", ink)
                         .toUtf8())
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString key = QString::asprintf("glyph %d %d %d %x", static_cast<int>(glyph_), size.width(),
                                              size.height(), colour(mode, state).rgb());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture) || size.isEmpty())
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    static QColor colour(QIcon::Mode mode, QIcon::State state)
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::ButtonText);
        return palette.color(state == QIcon::On ? QPalette::Link : QPalette::ButtonText);
    }

    Glyph glyph_;
};

} // namespace

QIcon glyphIcon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace refrain
