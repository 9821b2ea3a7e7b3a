#pragma once

#include <QDateTime>

#include <optional>

namespace refrain {

/// Returns the recorder's clock at the first sample, from an AudioMoth's comment, GUANO or the file's name, in order.
std::optional<QDateTime> findStartTime(const QString& comment, const QString& guano, const QString& fileName);

/// A time without a zone is held in QTimeZone::utc(), so that this computer's summer time neither skips nor repeats
/// any of its hours. One with a zone is Qt::UTC or Qt::OffsetFromUTC.
bool hasZone(const QDateTime& startTime);
/// Returns the time in ISO 8601, with the zone and the milliseconds only where there are any.
QString startTimeText(const QDateTime& startTime);
/// Reads ISO 8601. Any other text gives an invalid time.
QDateTime parseStartTime(const QString& text);

} // namespace refrain
