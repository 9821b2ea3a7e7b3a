#include "widgets/timeline/TimeTicker.h"

#include "core/text/Text.h"

namespace refrain {
namespace {

// Label tables count in seconds, so the axis does too until the numbers become hard to read.
constexpr double longestInSecondsS = 1200;
constexpr double hourS = 3600;

} // namespace

QString formatTime(double seconds, double durationS, int decimals)
{
    if (durationS <= longestInSecondsS)
        return QLocale().toString(seconds, 'f', decimals).remove(QLocale().groupSeparator());
    const double perSecond = std::pow(10, decimals), rounded = std::round(seconds * perSecond) / perSecond;
    const auto minutes = static_cast<qint64>(rounded / 60);
    const QString rest =
        QLocale().toString(std::fmod(rounded, 60), 'f', decimals).rightJustified(decimals ? decimals + 3 : 2, '0');
    if (durationS < hourS)
        return QString("%1:%2").arg(minutes).arg(rest);
    return QString("%1:%2:%3").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0')).arg(rest);
}

QString TimeTicker::axisLabel() const
{
    if (durationS_ <= longestInSecondsS)
        return Tr::tr("Time (s)");
    return durationS_ < hourS ? Tr::tr("Time (min:s)") : Tr::tr("Time (h:min:s)");
}

double TimeTicker::getTickStep(const QCPRange& range)
{
    const double exact = range.size() / mTickCount;
    double magnitude = 0;
    const double mantissa = getMantissa(exact, &magnitude);
    double step = pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
    if (durationS_ > longestInSecondsS && exact > 10 && exact < 24 * hourS)
        step = pickClosest(exact, {10, 15, 30, 60, 120, 300, 600, 900, 1800, hourS, 2 * hourS, 3 * hourS, 6 * hourS,
                                   12 * hourS, 24 * hourS});
    decimals_ = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    return step;
}

QString TimeTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/)
{
    return formatTime(std::abs(tick), durationS_, decimals_);
}

} // namespace refrain
