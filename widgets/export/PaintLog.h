#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>

class QPainter;

namespace refrain {

/// Records what is painted on it, so that another thread can paint it again. QPicture would do, but it compresses
/// each image as it records, and that is the slow step which is to be put off. It clips only to rectangles.
class PaintLog : public QPaintDevice {
public:
    explicit PaintLog(QSize size);
    ~PaintLog() override;

    /// Paints the recording again, under the painter's current transform.
    void replay(QPainter& painter) const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;

    QSize size_;
    std::unique_ptr<Engine> engine_;
};

} // namespace refrain
