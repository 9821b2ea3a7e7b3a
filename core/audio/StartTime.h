#pragma once

#include "core/audio/RecorderNotes.h"

#include <QDateTime>
#include <QTimeZone>

#include <optional>

namespace refrain {

/// Returns the recorder's clock at the first sample, from its notes or the file's name.
std::optional<QDateTime> findStartTime(const RecorderNotes& notes, const QString& fileName);

/// A time without a zone is held in QTimeZone::utc(), so that this computer's summer time neither skips nor repeats
/// any of its hours. One with a zone is Qt::UTC or Qt::OffsetFromUTC.
bool hasZone(const QDateTime& startTime);
/// Returns the time in ISO 8601, with the zone and the milliseconds only where there are any.
QString startTimeText(const QDateTime& startTime);
/// Reads ISO 8601, which may have a space for the T. Any other text gives an invalid time.
QDateTime parseStartTime(QString text);

/// Returns a zone such as "Pacific/Honolulu", "UTC" or "UTC+5:45". An empty name gives an invalid zone, and any other
/// is an Error.
QTimeZone timeZoneNamed(const QString& name);
/// Returns how far a zone is ahead of UTC, in seconds, when its clocks read `readingS` seconds since 1970.
int offsetAtReading(const QTimeZone& zone, qint64 readingS);

} // namespace refrain
