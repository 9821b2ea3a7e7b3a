#pragma once
// Compares songs, singers, populations or themes with one another.

#include "core/learn/Dendrogram.h"
#include "core/pipeline/song/SongStructure.h"

namespace refrain {

/// Returns what to compare by default: songs, unless there is only one, or very many from several singers.
ComparisonSettings::Between defaultComparison(const SongStructure& structure);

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
    QStringList notes; ///< A message that names the recordings which are in no item.

    bool comparesThemeNames() const;
};

/// Compares the items and builds their tree. Only the weighted measure needs `project`, for the sound. Fewer than two
/// items, or too many, are an Error that says what to compare instead.
SongComparison compareSongs(const SongStructure& structure, const ComparisonSettings& settings,
                            const ProjectState& project = {}, const Task& task = {});

} // namespace refrain
