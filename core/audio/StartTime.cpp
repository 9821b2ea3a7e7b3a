#include "core/audio/StartTime.h"

#include <QRegularExpression>

namespace refrain {
namespace {

QDateTime timeInComment(const QString& comment)
{
    static const QRegularExpression form(
        R"(Recorded at (\d\d:\d\d:\d\d(?:\.\d+)?) (\d\d/\d\d/\d{4}) \(UTC(?:([+-])(\d\d?)(?::(\d\d))?)?\))");
    const QRegularExpressionMatch found = form.match(comment);
    if (!found.hasMatch())
        return {};
    const int offsetS = (found.captured(4).toInt() * 60 + found.captured(5).toInt()) * 60;
    return {QDate::fromString(found.captured(2), "dd/MM/yyyy"), QTime::fromString(found.captured(1), Qt::ISODateWithMs),
            Qt::OffsetFromUTC, found.captured(3) == "-" ? -offsetS : offsetS};
}

QDateTime timeInGuano(const QString& guano)
{
    static const QRegularExpression form(R"(^\s*Timestamp\s*:\s*(\d{4}-\d\d-\d\d)[T ](\S+))",
                                         QRegularExpression::MultilineOption);
    const QRegularExpressionMatch found = form.match(guano);
    return QDateTime::fromString(found.captured(1) + 'T' + found.captured(2), Qt::ISODateWithMs);
}

QDateTime timeInName(const QString& fileName)
{
    static const QRegularExpression dated(R"((?<!\d)((?:19|20)\d{6})[T_](\d{6})(?!\d)(Z?))");
    static const QRegularExpression soundTrap(R"((?<!\d)\d+\.(\d{6})(\d{6})\.)");
    QRegularExpressionMatch found = dated.match(fileName);
    if (!found.hasMatch())
        found = soundTrap.match(fileName);
    const QString date = found.capturedLength(1) == 6 ? "20" + found.captured(1) : found.captured(1);
    const QTime time = QTime::fromString(found.captured(2), "HHmmss");
    if (!time.isValid()) // QDateTime would take it for midnight.
        return {};
    return {QDate::fromString(date, "yyyyMMdd"), time, found.captured(3) == "Z" ? Qt::UTC : Qt::LocalTime};
}

} // namespace

std::optional<QDateTime> findStartTime(const QString& comment, const QString& guano, const QString& fileName)
{
    for (const QDateTime& time : {timeInComment(comment), timeInGuano(guano), timeInName(fileName)})
        if (time.isValid())
            return time;
    return {};
}

} // namespace refrain
