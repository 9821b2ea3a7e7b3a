#include "widgets/timeline/ValueTicks.h"

#include <qcustomplot.h>

namespace refrain {

QList<double> evenTicks(double low, double high, int count)
{
    QCPAxisTicker ticker;
    ticker.setTickStepStrategy(QCPAxisTicker::tssReadability);
    ticker.setTickCount(count);
    const double slack = (high - low) * 1e-9; // So that rounding loses no tick at an end.
    QList<double> ticks;
    ticker.generate({low - slack, high + slack}, {}, 'g', 7, ticks, nullptr, nullptr);
    return ticks;
}

QString tickText(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value + 0.0, 'g', 7).replace('-', QChar(0x2212));
}

QMap<double, QString> valueTicks(const Lane& lane, double lines)
{
    const ValueAxis axis = lane.axis();
    QMap<double, QString> ticks;
    const auto offer = [&](double value, double linesApart) {
        const double height = axis.heightOf(value), gap = linesApart / lines;
        const auto next = std::as_const(ticks).lowerBound(height - gap);
        if (height > -1e-9 && height < 1 + 1e-9 && (next == ticks.cend() || next.key() > height + gap))
            ticks[std::clamp(height, 0.0, 1.0)] = tickText(lane.ticksInThousands ? value / 1000 : value);
    };
    // Where the axis bends, the roundest values have first claim to the room.
    if (axis.scale != AxisScale::Linear && axis.high > 4 * axis.low) {
        offer(0, 1);
        for (const int digit : {1, 2, 5, 3, 4, 7})
            for (int power = 6; power >= -1; --power)
                offer(digit * std::pow(10, power), digit == 1 || digit == 2 || digit == 5 ? 1.1 : 2.5);
    } else {
        const int count = std::clamp(static_cast<int>(lines / 3), 2, 6);
        const QList<double> even = evenTicks(axis.low, axis.high, count);
        for (const double value : even.size() > 1 ? even : evenTicks(axis.low, axis.high, 2 * count))
            offer(value, 1);
    }
    for (const double end : {axis.low, axis.high}) // If it has two digits at most.
        if (QString::number(end, 'g', 2).toDouble() == end)
            offer(end, 1.2);
    return ticks;
}

} // namespace refrain
