#pragma once
// Songs, singers, populations or themes compared with one another.

#include "core/learn/Dendrogram.h"
#include "core/pipeline/song/SongStructure.h"

namespace refrain {

struct ComparisonSettings {
    enum Between { Songs, Singers, Populations, Themes };
    enum Measure { Levenshtein, Weighted, ThemeOrder, DiceUnits, DiceThemes };

    Between between = Songs;
    Measure measure = Levenshtein;
    double scale = 1; ///< Of substitutionCosts.
    int replicates = 1000;
    std::uint64_t seed = 0;
};

/// Songs, unless there is only one, or very many from several singers.
ComparisonSettings::Between usualComparison(const SongStructure& structure);
/// In the order of the enums.
QStringList comparedTitles();
QStringList measureTitles();

struct SongComparison {
    struct Item {
        QString name;
        Symbols symbols;                ///< What was compared: a string, or for Dice's index a repertoire.
        SongStructure::Passage example; ///< A song or a phrase that stands for it.
    };

    ComparisonSettings settings;
    std::vector<Item> items;
    Matrix similarities;
    Dendrogram tree;

    bool comparesThemeNames() const;
};

/// `project` supplies the sound, for the weighted measure alone. Fewer than two items, or too
/// many, are an Error that says what to compare instead.
SongComparison compareSongs(const SongStructure& structure, const ComparisonSettings& settings,
                            const ProjectState& project = {}, const Task& task = {});

} // namespace refrain
