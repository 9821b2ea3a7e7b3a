#pragma once
// Times of day in the cells of a table. Private to core/labels.

#include <QDateTime>

#include <optional>

namespace refrain {

constexpr double secondsInADay = 86'400;

struct ClockTime {
    double secondOfDay = 0;
    QDate date; ///< Valid only if the cell gives the year first, since 01/02/2024 has two readings.
    std::optional<int> utcOffsetS;
    bool couldBeElapsed =
        false; ///< The cell shows no date, zone, AM or PM, so it may count from the recording's start.
};

/// Reads "06:15:02.5", "6:15:02 PM", "2024-05-01T06:15:02+02:00" or a spreadsheet's serial date.
std::optional<ClockTime> parseClockTime(const QString& cell);
/// Returns a recording's start as its recorder's clock showed it.
ClockTime clockTimeOf(const QDateTime& startTime);
/// Returns the seconds from one time to another. Without both dates, that is from -1 to 23 hours, so that midnight may
/// lie between them.
double secondsBetween(const ClockTime& from, const ClockTime& to);

} // namespace refrain
