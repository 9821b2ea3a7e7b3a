#pragma once
// What reading a table needs to know of its recordings. Private to core/labels.

#include "core/labels/LabelFile.h"

#include <map>

namespace refrain {

/// Looks up each recording of a table once.
class TableRecordings {
public:
    struct Facts {
        std::optional<double> sampleRate;
        std::optional<double> durationS;
        std::optional<QDateTime> startTime; ///< From the name, where the recording is not at hand.
    };

    TableRecordings(const QString& tablePath, const LabelReadOptions& options);

    /// Returns what is known of a recording, given its name in the table.
    const Facts& of(const QString& name);

private:
    QString tablePath_;
    double sampleRate_;
    RecordingLookup lookUp_;
    std::map<QString, Facts> known_;
};

} // namespace refrain
