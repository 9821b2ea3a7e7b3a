#pragma once
// Units in sequences, with the phrases, themes and songs that they make up. docs/song.md gives the method.

#include "core/pipeline/song/SongSource.h"
#include "core/song/Themes.h"

namespace refrain {

struct StructureSettings {
    double gapS = 0;            ///< A longer pause ends a sequence. 0 takes it from the pace of the units.
    double themeSimilarity = 0; ///< See findThemes.
    bool regroup = false;       ///< Use our themes even where a transcription has its own.

    bool operator==(const StructureSettings&) const = default;
};

struct SongStructure {
    static constexpr int noSong = -1;

    /// One singer's units, with no long gap among them.
    struct Sequence {
        Id recording = 0;
        QString path;
        QString singer;
        QString population;
        Symbols types;
        std::vector<Label> units;     ///< Empty for a transcription.
        bool sharesRecording = false; ///< With another singer.
    };
    struct Phrase {
        int sequence = 0;
        Index first = 0; ///< Its units in that sequence.
        Index end = 0;
        int theme = noTheme;
        int song = noSong;
    };
    /// Phrases that follow one another in one sequence.
    struct Passage {
        Index first = 0;
        Index end = 0;
    };

    std::vector<Sequence> sequences;
    std::vector<Phrase> phrases;
    QStringList typeNames;
    QStringList themeNames;
    QStringList songNames;  ///< Counted for each singer.
    StructureSettings used; ///< With what was chosen automatically.

    // Of a transcription.
    Transcription transcription;    ///< In step with `phrases`.
    std::optional<double> themeAmi; ///< Between its themes and ours.

    bool hasTimes() const { return transcription.empty(); }
    const Sequence& sequenceOf(Index phrase) const { return sequences[phrases[phrase].sequence]; }
    Symbols unitsOf(Index phrase) const;
    std::vector<refrain::Phrase> phraseUnits() const;
    /// From the start of its first unit to the end of its last. Only if hasTimes().
    Label stretchOf(Passage passage) const;
    /// Each singing of a theme within a song, and each stretch of phrases that have no theme.
    std::vector<Passage> renditions() const;
    /// The phrases of each theme, or of each song.
    std::vector<std::vector<Index>> phrasesByTheme() const;
    std::vector<std::vector<Index>> phrasesBySong() const;
    /// The themes of these phrases, each rendition counted once.
    Symbols themeOrder(std::span<const Index> chosen) const;
    /// The one of these phrases, of which there must be some, that is their set median.
    Index medianPhrase(std::span<const Index> chosen, const Matrix& costs = {}, const Task& task = {}) const;
};

/// Labelled units in their sequences, with no phrases yet.
SongStructure sequencesOf(std::span<const SungRecording> recordings, double gapS);
/// It is an Error if there are no units.
SongStructure proposeStructure(const SongSource& source, const StructureSettings& settings, const Task& task = {});

QString themeName(int number);

} // namespace refrain
