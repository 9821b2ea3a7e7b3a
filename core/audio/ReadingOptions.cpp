#include "core/audio/ReadingOptions.h"

#include "core/audio/StartTime.h"
#include "core/text/Text.h"

#include <QRegularExpression>

#include <cmath>

namespace refrain {

void ReadingOptions::validate(Index recordings) const
{
    if (timeExpansion < 0 || timeExpansion > AudioInfo::mostTimeExpansion)
        fail(Tr::tr("The time expansion must be a whole number from 1 to %1.").arg(AudioInfo::mostTimeExpansion));
    if (!startTime.isEmpty() && !parseStartTime(startTime).isValid())
        fail(
            Tr::tr("“%1” is not a start time. Write it like 2024-01-31 18:30:00, with Z or -08:00 after it for a zone.")
                .arg(startTime));
    if (!startTime.isEmpty() && recordings > 1)
        fail(
            Tr::tr("A start time is for one recording, and there are %1. Shift their clocks instead.").arg(recordings));
    timeZoneNamed(recorderZone);
}

AudioInfo ReadingOptions::appliedTo(AudioInfo info, const QString& path) const
{
    if (timeExpansion > 0) {
        if (!info.setTimeExpansion(timeExpansion))
            failOn(path, Tr::tr("would be sampled at over %1 Hz with a time expansion of %2")
                             .arg(AudioInfo::highestRate)
                             .arg(timeExpansion));
        info.userSetExpansion = true;
    }
    if (startTime.isEmpty() && (!info.startTime || (recorderZone.isEmpty() && clockShiftS == 0)))
        return info;
    QDateTime start = startTime.isEmpty() ? info.startTime.value_or(QDateTime()) : parseStartTime(startTime);
    start = start.addMSecs(std::llround(1000 * clockShiftS));
    if (!recorderZone.isEmpty()) {
        const qint64 readingS = start.toSecsSinceEpoch() + start.offsetFromUtc();
        start = {start.date(), start.time(), Qt::OffsetFromUTC, offsetAtReading(timeZoneNamed(recorderZone), readingS)};
    }
    if (start.date().year() < 1 || start.date().year() > 9999)
        failOn(path, Tr::tr("would start in the year %1").arg(start.date().year()));
    info.startTime = start;
    info.userSetClock = true;
    return info;
}

AudioInfo keepingUserSettings(AudioInfo fresh, const AudioInfo& earlier)
{
    if (earlier.userSetExpansion && !fresh.userSetExpansion)
        fresh.userSetExpansion = fresh.setTimeExpansion(earlier.timeExpansion);
    if ((earlier.userSetClock && !fresh.userSetClock) || !fresh.startTime) {
        fresh.startTime = earlier.startTime;
        fresh.userSetClock = earlier.userSetClock;
    }
    return fresh;
}

double parseClockShiftS(const QString& text)
{
    static const QRegularExpression form(
        R"(^([-+]?)(?:(\d{1,10}(?:\.\d+)?)|(\d{1,6}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)$)");
    const QRegularExpressionMatch found = form.match(text.trimmed());
    if (!found.hasMatch())
        fail(Tr::tr("“%1” is not a length of time. Write seconds, like -90, or hours and minutes, like +1:30 or "
                    "-0:01:30.")
                 .arg(text));
    const auto part = [&](int group) { return found.captured(group).toDouble(); };
    return (found.captured(1) == "-" ? -1 : 1) * (part(2) + 3600 * part(3) + 60 * part(4) + part(5));
}

} // namespace refrain
