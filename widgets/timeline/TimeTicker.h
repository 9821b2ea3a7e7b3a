#pragma once

#include <qcustomplot.h>

namespace refrain {

/// Seconds as "12.5", "1:02.5" or "1:00:02.5", as the length of the recording calls for.
QString formatTime(double seconds, double durationS, int decimals);

/// Ticks at round seconds, minutes and hours.
class TimeTicker : public QCPAxisTicker {
public:
    explicit TimeTicker(double durationS) : durationS_(durationS) {}
    QString axisLabel() const;

protected:
    double getTickStep(const QCPRange& range) override;
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override;

private:
    double durationS_;
    int decimals_ = 0;
};

} // namespace refrain
