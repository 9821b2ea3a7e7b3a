#pragma once
// The numbers of a song structure, as the window shows them and as the files that docs/song.md describes.

#include "core/pipeline/song/SongComparison.h"
#include "core/song/Transitions.h"

namespace refrain {

struct ThemeSummary {
    Index phrases = 0;
    Index renditions = 0;
    Index medianPhrase = 0;
    double similarity = 0; ///< The mean of its phrases to that median.
};

/// The units and the themes of one singer, or of all.
struct Repertoire {
    QString singer;
    QString population;
    Transitions units;
    Transitions themes; ///< A rendition counts once, however many phrases it has.
};

struct SongReport {
    SongStructure structure;
    std::vector<ThemeSummary> themes;
    Repertoire all;
    std::vector<Repertoire> singers;
    Repetition repetition;

    /// A message if Refrain's themes may be no more than chance.
    QStringList doubts() const;
};
SongReport reportOn(SongStructure structure, const Task& task = {});

/// The names with spaces between them, or with commas if any name has a space.
QString spelledOut(const Symbols& symbols, const QStringList& names);

QJsonObject songSummary(const SongReport& report);
QJsonObject comparisonSummary(const SongComparison& comparison);
QByteArray transitionsCsv(const Transitions& transitions, const QStringList& names);
/// Each file's content by its name.
QMap<QString, QByteArray> songTables(const SongReport& report);
/// What was compared for each item: its string, its set median or its repertoire.
QByteArray comparedCsv(const SongStructure& structure, const SongComparison& comparison);

} // namespace refrain
