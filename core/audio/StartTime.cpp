#include "core/audio/StartTime.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <array>

namespace refrain {
namespace {

QDateTime timeInComment(const QString& comment)
{
    static const QRegularExpression form(
        R"(Recorded at (\d\d:\d\d:\d\d(?:\.\d+)?) (\d\d/\d\d/\d{4}) \(UTC(?:([+-])(\d\d?)(?::(\d\d))?)?\))");
    const QRegularExpressionMatch found = form.match(comment);
    if (!found.hasMatch())
        return {};
    const QString zone = (found.captured(3) == "-" ? '-' : '+') + found.captured(4).rightJustified(2, '0') + ':' +
                         found.captured(5).rightJustified(2, '0');
    return parseStartTime(QDate::fromString(found.captured(2), "dd/MM/yyyy").toString(Qt::ISODate) + 'T' +
                          found.captured(1) + zone);
}

QDateTime timeInGuano(const QString& guano)
{
    static const QRegularExpression form(R"(^\s*Timestamp\s*:\s*(\d{4}-\d\d-\d\d)[T ](\S+))",
                                         QRegularExpression::MultilineOption);
    const QRegularExpressionMatch found = form.match(guano);
    return parseStartTime(found.captured(1) + 'T' + found.captured(2));
}

QDateTime timeInName(const QString& fileName)
{
    // Each captures the date, the time and any Z.
    static const std::array forms{
        QRegularExpression(R"((?<!\d)((?:19|20)\d{6})[T_-](\d{6})(?!\d)(Z?))"),
        QRegularExpression(R"((?<!\d)((?:19|20)\d\d-\d\d-\d\d)[T_ -](\d\d[-_.]?\d\d[-_.]?\d\d)(?!\d)(Z?))"),
        QRegularExpression(R"((?<!\d)\d+\.(\d{6})(\d{6})\.)"),                       // SoundTrap
        QRegularExpression(R"((?<!\d)(\d{6})[_-](\d{6})(?:[_.]\w+)?\.[xX]\.\w+$)")}; // HARP
    QRegularExpressionMatch found;
    for (const QRegularExpression& form : forms)
        if (found = form.match(fileName); found.hasMatch())
            break;
    static const QRegularExpression separator(R"(\D)");
    const QString date = (found.capturedLength(1) == 6 ? "20" : "") + found.captured(1).remove(separator);
    const QTime time = QTime::fromString(found.captured(2).remove(separator), "HHmmss");
    if (!time.isValid()) // QDateTime would take it for midnight.
        return {};
    const QDate day = QDate::fromString(date, "yyyyMMdd");
    return found.captured(3) == "Z" ? QDateTime(day, time, Qt::UTC) : QDateTime(day, time, QTimeZone::utc());
}

} // namespace

std::optional<QDateTime> findStartTime(const QString& comment, const QString& guano, const QString& fileName)
{
    for (const QDateTime& time : {timeInComment(comment), timeInGuano(guano), timeInName(fileName)})
        if (time.isValid() && time.date().year() <= 9999) // ISO 8601 has four digits for it.
            return time;
    return {};
}

bool hasZone(const QDateTime& startTime)
{
    return startTime.timeSpec() == Qt::UTC || startTime.timeSpec() == Qt::OffsetFromUTC;
}

QString startTimeText(const QDateTime& startTime)
{
    const Qt::DateFormat format = startTime.time().msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs;
    return hasZone(startTime) ? startTime.toString(format)
                              : startTime.date().toString(format) + 'T' + startTime.time().toString(format);
}

QDateTime parseStartTime(const QString& text)
{
    static const QRegularExpression zone("T.*[-+Zz]");
    if (text.contains(zone))
        return QDateTime::fromString(text, Qt::ISODateWithMs);
    const QDateTime clock = QDateTime::fromString(text + 'Z', Qt::ISODateWithMs);
    return {clock.date(), clock.time(), QTimeZone::utc()};
}

} // namespace refrain
