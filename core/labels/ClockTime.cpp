#include "core/labels/ClockTime.h"

#include "core/audio/StartTime.h"

#include <QRegularExpression>

#include <cmath>

namespace refrain {
namespace {

/// Reads a spreadsheet's number of days, for the years from 1982 to 2064.
std::optional<ClockTime> parseSerialDate(QString cell)
{
    const double days = cell.replace(',', '.').toDouble();
    if (!(days >= 30'000 && days < 60'000))
        return {};
    return ClockTime{.secondOfDay = std::round((days - std::floor(days)) * secondsInADay * 1000) / 1000,
                     .date = QDate(1899, 12, 30).addDays(static_cast<qint64>(days)),
                     .couldBeElapsed = true};
}

} // namespace

std::optional<ClockTime> parseClockTime(const QString& cell)
{
    enum Part { Date = 1, Year, Month, Day, Hour, Minute, Second, HalfDay, Zone, ZoneHours, ZoneMinutes };
    static const QRegularExpression form(
        R"(\A((?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|\d\d?[-/. ]\w+[-/. ]\d{2,4})(?:T|,?\s+))?)"
        R"(([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?\s*([AP]M)?\s*(Z|UTC|([-+]\d\d):?(\d\d)?)?\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (!cell.contains(':'))
        return parseSerialDate(cell);
    const QRegularExpressionMatch found = form.match(cell);
    if (!found.hasMatch())
        return {};
    const auto number = [&](Part part) { return found.capturedView(part).toInt(); };
    const auto has = [&](Part part) { return found.capturedLength(part) > 0; };
    int hour = number(Hour);
    if (has(HalfDay))
        hour = hour % 12 + (found.captured(HalfDay).toUpper() == "PM" ? 12 : 0);
    ClockTime time{(hour * 60 + number(Minute)) * 60 + found.captured(Second).replace(',', '.').toDouble(),
                   QDate(number(Year), number(Month), number(Day))};
    if (has(Zone))
        time.utcOffsetS = (std::abs(number(ZoneHours)) * 60 + number(ZoneMinutes)) *
                          (found.capturedView(Zone).startsWith('-') ? -60 : 60);
    time.couldBeElapsed = !has(Date) && !has(HalfDay) && !has(Zone);
    return time;
}

ClockTime clockTimeOf(const QDateTime& startTime)
{
    return {startTime.time().msecsSinceStartOfDay() / 1000.0, startTime.date(),
            hasZone(startTime) ? std::optional(startTime.offsetFromUtc()) : std::nullopt};
}

double secondsBetween(const ClockTime& from, const ClockTime& to)
{
    constexpr double earliestS = -3600;
    double seconds = to.secondOfDay - from.secondOfDay;
    if (from.utcOffsetS && to.utcOffsetS)
        seconds -= *to.utcOffsetS - *from.utcOffsetS;
    if (from.date.isValid() && to.date.isValid())
        return seconds + secondsInADay * static_cast<double>(from.date.daysTo(to.date));
    return seconds - secondsInADay * std::floor((seconds - earliestS) / secondsInADay);
}

} // namespace refrain
