#pragma once

#include <QDateTime>

#include <optional>

namespace refrain {

/// The recorder's clock at the first sample: from an AudioMoth's comment, else from GUANO, else from the file's name.
std::optional<QDateTime> findStartTime(const QString& comment, const QString& guano, const QString& fileName);

/// A time without a zone is held in QTimeZone::utc(), so that this computer's summer time neither skips nor repeats
/// any of its hours. One with a zone is Qt::UTC or Qt::OffsetFromUTC.
bool hasZone(const QDateTime& startTime);
/// ISO 8601, with the zone and the milliseconds only where there are any.
QString startTimeText(const QDateTime& startTime);
/// Invalid unless the text is ISO 8601.
QDateTime parseStartTime(const QString& text);

} // namespace refrain
