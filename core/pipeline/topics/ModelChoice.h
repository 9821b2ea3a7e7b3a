#pragma once
// The searches of Bergamaschi (2018), sections 3.2 and 3.3.

#include "core/pipeline/common/Context.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct InertiaCurve {
    std::vector<double> sizes;
    std::vector<double> inertia; ///< The squared distance of every frame to its word, summed.
    Index elbowSize = 0;
};
/// Measures the k-means inertia for each vocabulary size, by default those of Bergamaschi (2018). Sizes that the audio
/// is too short for are left out.
InertiaCurve inertiaCurve(std::span<const Recording> recordings, const Parameters& parameters,
                          std::vector<double> sizes, const Context& context);

/// The settings to try. As in Bergamaschi (2018), each alpha is tried with beta at 0.1 and each beta with alpha at 0.1,
/// for every number of topics.
struct TopicGrid {
    static constexpr double heldPrior = 0.1;
    std::vector<double> topics = {2, 5, 10, 15, 20};
    std::vector<double> alphas = {0.001, 0.01, 0.1, 0.5, 0.9};
    std::vector<double> betas = {0.001, 0.01, 0.1, 0.5, 0.9};
    Index repeats = 5;
};

enum class GridScore {
    HeldOutPerplexity, ///< Measured on a fifth of each document, which training did not see.
    Perplexity,        ///< Measured on the training words, as in Bergamaschi (2018).
    Agreement          ///< AMI between each document's strongest topic and its label, or the lack of one.
};

struct GridPoint {
    struct Score {
        double mean = 0;
        double deviation = 0; ///< Between the repeats.
    };
    Index topics = 0;
    double alpha = 0;
    double beta = 0;
    std::map<GridScore, Score> scores; ///< Without labels there is no Agreement.

    void adoptIn(Parameters& parameters) const;
};

/// Trains and scores a model at each point of the grid. Without a `labelSet`, the scores that need labels are left out.
std::vector<GridPoint> searchTopicGrid(const ProjectState& project, Id labelSet, const TopicGrid& grid,
                                       const Context& context);
const GridPoint& bestPoint(std::span<const GridPoint> points, GridScore score);
QByteArray gridCsv(std::span<const GridPoint> points);

/// Reads possible values of `setting`, with commas, semicolons or spaces between them, and sorts them.
std::vector<double> parseSettingList(const QString& text, const QString& setting);

} // namespace refrain
