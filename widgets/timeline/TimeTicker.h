#pragma once

#include "core/scene/data/Lane.h"

#include <qcustomplot.h>

namespace refrain {

/// Formats seconds as "12.5", "1:02.5" or "1:00:02.5", as the length of the recording calls for.
QString formatTime(double seconds, double durationS, int decimals);

QString timeAxisLabel(const Scene& scene, TimeRange shown);

/// Places ticks at round seconds, minutes and hours, of the recording or of its clock.
class TimeTicker : public QCPAxisTicker {
public:
    /// `scene` must outlive it.
    explicit TimeTicker(const Scene& scene) : scene_(scene) {}

protected:
    double getTickStep(const QCPRange& range) override;
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override;

private:
    const Scene& scene_;
    double stepS_ = 1;
    int decimals_ = 0;
};

} // namespace refrain
