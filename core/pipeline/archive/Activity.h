#pragma once
// How much was heard by date and hour, and by name and month, for each hour that was recorded.

#include "core/pipeline/archive/ArchiveResults.h"

namespace refrain {

/// What to count, and in which time zone. A zone is a name such as "Pacific/Honolulu", "UTC" or "UTC-08:00", or empty.
struct ActivitySettings {
    QString zone;                ///< Of the dates and hours. If empty, the zone that most recordings are in.
    QString clockZone;           ///< Of the clocks in files that name no zone. If empty, it is not known.
    std::optional<QString> name; ///< The only type or species to count by hour.
};

/// The sounds counted in one hour, or of one name in one month.
struct ActivityCell {
    /// A place to start listening.
    struct Spot {
        Index file = -1;
        double fromS = 0;
        double toS = 0;
    };
    double recordedS = 0;
    Index count = 0;
    Spot spot; ///< The first sound of the busiest quarter of an hour, or without any, where the recording begins.

    double perHour() const { return recordedS > 0 ? 3600 * static_cast<double>(count) / recordedS : 0; }
};

struct Activity {
    static constexpr int hoursPerDay = 24;

    bool holdsSpecies = false;
    std::optional<QString> name;
    QString zone;      ///< As shown. Empty for the recorders' own clock, whose zone is not known.
    QStringList notes; ///< On recordings that are left out or overlap.
    /// From the first recorded day to the last, without gaps of over three months. Empty if nothing could be placed.
    std::vector<QDate> days;
    std::vector<ActivityCell> hours;        ///< Days x 24.
    std::vector<QDate> months;              ///< The first of each month that has any of `days`.
    QStringList names;                      ///< In natural order.
    std::vector<ActivityCell> namesByMonth; ///< Months x names.

    /// Counts the results. A zone or a name that does not exist is an Error.
    static Activity of(const ArchiveResults& results, const ActivitySettings& settings);

    QString zoneText() const;
    /// Returns the axis title for ActivityCell::perHour().
    QString rateText() const;
    QByteArray hoursCsv() const;
    QByteArray monthsCsv() const;
};

} // namespace refrain
