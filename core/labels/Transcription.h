#pragma once
// Reads songs written down without times, one phrase a line: population, singer, theme, id, then the units.

#include <QStringList>

#include <optional>
#include <vector>

namespace refrain {

struct TranscribedPhrase {
    QString population;
    QString singer;
    QString theme; ///< May be empty.
    QString id;
    QStringList units;

    bool operator==(const TranscribedPhrase&) const = default;
};
using Transcription = std::vector<TranscribedPhrase>;

/// Returns nothing if the file has another form. A header, if there is one, may put the named columns in any order.
std::optional<Transcription> readTranscription(const QString& path, QStringList& warnings);

} // namespace refrain
