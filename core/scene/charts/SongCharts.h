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
        int from = 0; ///< Among the nodes.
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
    QStringList names; ///< Of the leaves.
    Dendrogram tree;
    bool showsSupport = false;

    /// A row per join: its two sides, height and support.
    QByteArray toCsv() const;
};

enum class Sung { Units, Themes };

/// The commonest symbols, and the transitions that make up at least a tenth of those from one of them.
/// Those that `swatches` gives no colour take one by their number.
DiagramData transitionDiagram(const SongReport& report, Sung sung, const Swatches* swatches = nullptr);
/// Probabilities, among the commonest symbols.
MatrixData transitionMatrix(const SongReport& report, Sung sung);
/// In the order of the dendrogram.
MatrixData similarityMatrix(const SongComparison& comparison);
DendrogramData dendrogramOf(const SongComparison& comparison);

} // namespace refrain
