#pragma once
// The pictures of song structure, apart from how they are drawn.

#include "core/pipeline/song/SongTables.h"
#include "core/scene/data/MatrixData.h"
#include "core/scene/data/Swatches.h"

namespace refrain {

struct DiagramData {
    struct Node {
        QString name;
        Swatch swatch;
        int symbol = 0;
    };
    struct Arrow {
        int from = 0; ///< An index into `nodes`.
        int to = 0;
        double probability = 0;
    };

    QString title;
    std::vector<Node> nodes; ///< Round a ring, each followed by its likeliest successor where possible.
    std::vector<Arrow> arrows;
    QByteArray csv; ///< Every transition, drawn or not.
};

struct DendrogramData {
    QString title;
    QStringList names; ///< The names of the leaves.
    Dendrogram tree;
    bool showsSupport = false;

    /// Returns a row for each join, with its two sides, height and support.
    QByteArray toCsv() const;
};

enum class Sung { Units, Themes };

/// Returns a diagram of the commonest types or themes, with the transitions whose probability is at least a tenth.
/// A name that has no colour in `swatches` takes one from its index.
DiagramData transitionDiagram(const SongReport& report, Sung sung, const Swatches* swatches = nullptr);
/// Returns the transition probabilities among the commonest types or themes.
MatrixData transitionMatrix(const SongReport& report, Sung sung);
/// Returns the similarities, with the items in the order of the dendrogram.
MatrixData similarityMatrix(const SongComparison& comparison);
DendrogramData dendrogramOf(const SongComparison& comparison);

} // namespace refrain
