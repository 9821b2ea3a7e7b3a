#include "widgets/export/PaintLog.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <functional>
#include <optional>

namespace refrain {

class PaintLog::Engine : public QPaintEngine {
public:
    struct Stroke {
        QPen pen;
        QBrush brush;
        QTransform transform;
        QPainter::RenderHints hints;
        std::optional<QRectF> clip; ///< In the device's coordinates.
        std::function<void(QPainter&)> draw;
    };
    std::vector<Stroke> strokes;

    Engine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {} // Each stroke takes the whole state.

    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawPath(const QPainterPath& path) override
    {
        note([path](QPainter& to) { to.drawPath(path); });
    }

    void drawRects(const QRectF* rects, int count) override
    {
        note([all = QList<QRectF>(rects, rects + count)](QPainter& to) { to.drawRects(all); });
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        note([polygon = QPolygonF(QList<QPointF>(points, points + count)), mode](QPainter& to) {
            if (mode == PolylineMode)
                to.drawPolyline(polygon);
            else
                to.drawPolygon(polygon, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        });
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags flags) override
    {
        note([=](QPainter& to) { to.drawImage(target, image, part, flags); });
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& part) override
    {
        drawImage(target, pixmap.toImage(), part, Qt::AutoColor);
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        note([origin, font = item.font(), text = item.text()](QPainter& to) {
            to.setFont(font);
            to.drawText(origin, text);
        });
    }

private:
    void note(std::function<void(QPainter&)> draw)
    {
        const QPainter& from = *painter();
        const auto clip =
            from.hasClipping() ? std::optional(from.transform().mapRect(from.clipBoundingRect())) : std::nullopt;
        strokes.push_back({from.pen(), from.brush(), from.transform(), from.renderHints(), clip, std::move(draw)});
    }
};

PaintLog::PaintLog(QSize size) : size_(size), engine_(std::make_unique<Engine>()) {}

PaintLog::~PaintLog() = default;

void PaintLog::replay(QPainter& painter) const
{
    // A PDF or an SVG grows with every change of state, so only real changes are made.
    const QTransform base = painter.transform();
    std::optional<QRectF> clip;
    for (const Engine::Stroke& stroke : engine_->strokes) {
        if (std::exchange(clip, stroke.clip) != stroke.clip) {
            painter.setTransform(base);
            painter.setClipRect(clip.value_or(QRectF()), clip ? Qt::ReplaceClip : Qt::NoClip);
        }
        if (painter.transform() != stroke.transform * base)
            painter.setTransform(stroke.transform * base);
        if (painter.renderHints() != stroke.hints) {
            painter.setRenderHints(painter.renderHints(), false);
            painter.setRenderHints(stroke.hints);
        }
        painter.setPen(stroke.pen);
        painter.setBrush(stroke.brush);
        stroke.draw(painter);
    }
}

QPaintEngine* PaintLog::paintEngine() const
{
    return engine_.get();
}

int PaintLog::metric(PaintDeviceMetric which) const
{
    constexpr int dpi = 96; // Of no effect, since figures give their fonts in pixels.
    switch (which) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return dpi;
    }
}

} // namespace refrain
