#include "core/scene/data/TimeText.h"

#include "core/audio/StartTime.h"
#include "core/text/Text.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace refrain {

QDateTime clockAt(const Scene& scene, double timeS)
{
    // UTC keeps this computer's daylight saving time from shifting the result.
    const QDateTime start = scene.clockStart.value_or(QDateTime());
    return QDateTime(start.date(), start.time(), QTimeZone::utc()).addMSecs(std::llround(timeS * 1000));
}

QString clockZone(const Scene& scene)
{
    const QDateTime start = scene.clockStart.value_or(QDateTime());
    return hasZone(start) ? start.timeZoneAbbreviation() : Tr::tr("recorder's clock");
}

double parseTime(const QString& text, const Scene& scene)
{
    constexpr double dayS = 24 * 3600;
    static const QRegularExpression form(R"(^(?:(\d{4}-\d\d-\d\d)[ T]+)?((?:\d+:){0,2}\d+(?:[.,]\d*)?) *s?$)");
    const QRegularExpressionMatch found = form.match(text.trimmed());
    const QStringList fields = found.captured(2).replace(',', '.').split(':');
    const bool isClock = scene.clockStart && fields.size() > 1, isDated = found.hasCaptured(1);
    const QDate date = QDate::fromString(found.captured(1), Qt::ISODate);
    if (!found.hasMatch() || (isDated && !(isClock && date.isValid())))
        fail(Tr::tr("“%1” is not a time. Write it as 75.5 or 1:15.5.").arg(text));
    double timeS = 0;
    for (const QString& field : fields)
        timeS = timeS * 60 + field.toDouble();

    const TimeRange extent = scene.extent();
    if (isClock) {
        const QDateTime start = clockAt(scene, 0);
        timeS = timeS * (fields.size() == 2 ? 60 : 1) - start.time().msecsSinceStartOfDay() / 1000.0;
        timeS += dayS * (isDated ? static_cast<double>(start.date().daysTo(date))
                                 : std::ceil((extent.fromS - timeS) / dayS - 1e-9));
    }
    if (timeS >= extent.fromS - 1e-6 && timeS <= extent.toS)
        return timeS;
    if (!isClock)
        fail(Tr::tr("%1 is past the end, which is at %2 s.").arg(text).arg(extent.toS, 0, 'f', 1));
    const auto dated = [&](double edgeS) { return clockAt(scene, edgeS).toString("yyyy-MM-dd HH:mm:ss"); };
    fail(Tr::tr("%1 is not between %2 and %3.").arg(text, dated(extent.fromS), dated(extent.toS)));
}

} // namespace refrain
