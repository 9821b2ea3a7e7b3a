#include "core/audio/StartTime.h"

#include "core/text/Text.h"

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

/// An AudioMoth with early firmware names a file by its Unix time, in hexadecimal.
QDateTime timeInHexName(const QString& fileName)
{
    static const QRegularExpression form(R"(^(5[89A-F]|6[0-9A-F])[0-9A-F]{6}(\.WAV$|(?<!\d{8})\.\w+$))");
    return fileName.contains(form) ? QDateTime::fromSecsSinceEpoch(fileName.left(8).toLongLong(nullptr, 16), Qt::UTC)
                                   : QDateTime();
}

QDateTime timeInName(const QString& fileName)
{
    // A minus and four digits are a zone only after a T, since they more often number a file.
    static const QString rest =
        R"((?<fraction>\.\d{1,6}(?=Z|[-+]\d{4}|\.\w+$))?(?!\d))"
        R"((?<zone>Z(?![a-z])|[_ ]?UTC(?![-+])|(?:\+|(?<=T\d{6})-|(?<=T\d{6}\.\d{3})-|[_ ]?UTC[-+]))"
        R"((?:0\d|1[0-4]):?(?:00|30|45)(?!\d))?)";
    static const std::array forms{
        QRegularExpression(R"((?<!\d)((?:19|20)\d{6})[T_$ -](\d{6}))" + rest),
        QRegularExpression(
            R"((?<!\d)((?:19|20)\d\d[-_.]\d\d[-_.]\d\d)(?:[T_ -]|__| at )(\d\d[-_.:h]?\d\d[-_.:m]?\d\d))" + rest),
        QRegularExpression(R"((?<!\d)((?:19|20)\d{6})[T_ -](\d\d[-_.:]\d\d[-_.:]\d\d))" + rest),
        QRegularExpression(R"((?<!\d)\d+\.(\d{6})(\d{6})\.)"),                      // SoundTrap
        QRegularExpression(R"((?<!\d)(\d{6})[_-](\d{6})(?:[_.]\w+)?\.[xX]\.\w+$)"), // HARP
        QRegularExpression(R"((?<!\d)((?:19|20)\d{6})(\d{6}))" + rest)};
    static const QRegularExpression separator(R"(\D)"), zoneWord("^[_ ]?UTC");
    for (const QRegularExpression& form : forms) {
        const QRegularExpressionMatch found = form.match(fileName);
        const QString date = (found.capturedLength(1) == 6 ? "20" : "") + found.captured(1).remove(separator);
        const QDate day = QDate::fromString(date, "yyyyMMdd");
        const QTime time = QTime::fromString(found.captured(2).remove(separator), "HHmmss");
        const QString zone = found.captured("zone").endsWith("UTC") ? "Z" : found.captured("zone").remove(zoneWord);
        if (day.isValid() && time.isValid())
            return parseStartTime(day.toString(Qt::ISODate) + 'T' + time.toString(Qt::ISODate) +
                                  found.captured("fraction") + zone);
    }
    return timeInHexName(fileName);
}

/// Chooses between the time inside a file and the one in its name. A program that cuts a file into pieces copies the
/// whole file's notes to each, so a later time in the name wins. It takes the zone from inside.
QDateTime reconciled(const QDateTime& inside, const QDateTime& named, bool mayBePiece)
{
    constexpr qint64 zoneStepS = 900, widestZoneS = 14 * 3600, startUpS = 2;
    if (!inside.isValid() || !named.isValid())
        return inside;
    QDateTime candidate = named;
    if (hasZone(inside) && !hasZone(named)) {
        if (std::abs(inside.secsTo(named)) <= startUpS && inside.offsetFromUtc() != 0) // The name is in UTC.
            return inside;
        candidate = {named.date(), named.time(), Qt::OffsetFromUTC, inside.offsetFromUtc()};
    }
    const qint64 laterS = inside.secsTo(candidate);
    const bool isOtherZone = laterS % zoneStepS == 0 && laterS <= widestZoneS;
    if (hasZone(inside) == hasZone(candidate) && (mayBePiece ? laterS > 0 : laterS > startUpS && !isOtherZone))
        return candidate;
    // A name may add the zone to the same reading.
    const bool sameReading = inside.date() == named.date() && inside.time().secsTo(named.time()) == 0;
    return sameReading && !hasZone(inside) && hasZone(named) ? named : inside;
}

} // namespace

std::optional<QDateTime> findStartTime(const RecorderNotes& notes, const QString& fileName)
{
    const QDateTime named = timeInName(fileName);
    // An editor may put the time of its own work in a Broadcast Wave header, so that comes after the name.
    for (const QDateTime& time : {reconciled(timeInComment(notes.comment), named, notes.namesSoftware),
                                  reconciled(parseStartTime(notes.guanoField("Timestamp")), named, notes.namesSoftware),
                                  reconciled(parseStartTime(notes.songMeterTime), named, true),
                                  notes.pieces.empty() ? QDateTime() : notes.pieces.front().start, named,
                                  parseStartTime(notes.originationTime)})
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

QDateTime parseStartTime(QString text)
{
    static const QRegularExpression zone("T.*[-+Zz]"), space(R"((?<=\d) (?=\d))"),
        shortHour(R"((?<=[-+])(?=\d:\d\d$))");
    text = text.trimmed().replace(space, "T").remove(' ').replace(shortHour, "0");
    if (text.contains(zone))
        return QDateTime::fromString(text, Qt::ISODateWithMs);
    const QDateTime clock = QDateTime::fromString(text + 'Z', Qt::ISODateWithMs);
    return {clock.date(), clock.time(), QTimeZone::utc()};
}

QTimeZone timeZoneNamed(const QString& name)
{
    if (name.isEmpty())
        return {};
    static const QRegularExpression offset(R"(^(?:UTC|GMT)?([+-])(\d\d?)(?::?([0-5]\d))?$)");
    if (const QRegularExpressionMatch found = offset.match(name); found.hasMatch()) {
        const int seconds = 3600 * found.captured(2).toInt() + 60 * found.captured(3).toInt();
        if (QTimeZone zone = seconds == 0 ? QTimeZone::utc() : QTimeZone(found.captured(1) == "-" ? -seconds : seconds);
            zone.isValid())
            return zone;
    }
    // QTimeZone itself takes almost any word, as a POSIX rule for UTC.
    static const QList<QByteArray> known = QTimeZone::availableTimeZoneIds();
    if (!known.contains(name.toUtf8()))
        fail(Tr::tr("There is no time zone “%1”. Write it like UTC, UTC-08:00 or Pacific/Honolulu.").arg(name));
    return QTimeZone(name.toUtf8());
}

int offsetAtReading(const QTimeZone& zone, qint64 readingS)
{
    const auto offsetAt = [&](qint64 utcS) { return zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(utcS, Qt::UTC)); };
    // The second look settles which side of a change to summer time the reading lies on.
    return offsetAt(readingS - offsetAt(readingS));
}

} // namespace refrain
