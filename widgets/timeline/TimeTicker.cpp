#include "widgets/timeline/TimeTicker.h"

#include "core/scene/data/TimeText.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

// Label tables count in seconds, so the axis does too until the numbers become hard to read.
constexpr double longestInSecondsS = 1200;
constexpr double hourS = 3600;

QString twoDigitSeconds(double seconds, int decimals)
{
    return QLocale().toString(seconds, 'f', decimals).rightJustified(decimals ? decimals + 3 : 2, '0');
}

} // namespace

QString formatTime(double seconds, double durationS, int decimals)
{
    if (durationS <= longestInSecondsS)
        return QLocale().toString(seconds, 'f', decimals).remove(QLocale().groupSeparator());
    const double perSecond = std::pow(10, decimals), rounded = std::round(seconds * perSecond) / perSecond;
    const auto minutes = static_cast<qint64>(rounded / 60);
    const QString rest = twoDigitSeconds(std::fmod(rounded, 60), decimals);
    if (durationS < hourS)
        return QString("%1:%2").arg(minutes).arg(rest);
    return QString("%1:%2:%3").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0')).arg(rest);
}

QString timeAxisLabel(const Scene& scene, TimeRange shown)
{
    if (scene.clockStart)
        return Tr::tr("Time of day, from %1 (%2)")
            .arg(clockAt(scene, shown.fromS).date().toString(Qt::ISODate), clockZone(scene));
    if (scene.durationS <= longestInSecondsS)
        return Tr::tr("Time (s)");
    return scene.durationS < hourS ? Tr::tr("Time (min:s)") : Tr::tr("Time (h:min:s)");
}

double TimeTicker::getTickStep(const QCPRange& range)
{
    const double exact = range.size() / mTickCount;
    double magnitude = 0;
    const double mantissa = getMantissa(exact, &magnitude);
    double step = pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
    if ((scene_.durationS > longestInSecondsS || scene_.clockStart) && exact > 10)
        step = pickClosest(exact, {10, 15, 30, 60, 120, 300, 600, 900, 1800, hourS, 2 * hourS, 3 * hourS, 6 * hourS,
                                   12 * hourS, 24 * hourS});
    if (exact > 24 * hourS)
        step = 24 * hourS * std::round(exact / (24 * hourS));
    setTickOrigin(scene_.clockStart ? -scene_.clockStart->time().msecsSinceStartOfDay() / 1000.0 : 0);
    stepS_ = step;
    decimals_ = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    return step;
}

QString TimeTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/)
{
    if (!scene_.clockStart)
        return formatTime(std::abs(tick), scene_.durationS, decimals_);
    const QDateTime time = clockAt(scene_, tick);
    if (stepS_ >= 60)
        return time.toString(time.time() == QTime(0, 0) ? "MM-dd" : "HH:mm");
    // QDateTime stops at milliseconds, and a bat's call is shorter than that.
    const double secondOfMinute = std::fmod(std::fmod(tick - tickOrigin(), 60) + 60 + 1e-7, 60);
    return clockAt(scene_, tick - secondOfMinute).toString("HH:mm:") + twoDigitSeconds(secondOfMinute, decimals_);
}

} // namespace refrain
