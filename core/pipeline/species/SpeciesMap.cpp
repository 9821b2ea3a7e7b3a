#include "core/pipeline/species/SpeciesMap.h"

#include "core/base/ChosenRows.h"
#include "core/base/Random.h"
#include "core/learn/RandomisedPca.h"
#include "core/learn/Umap.h"

namespace refrain {

SpeciesMap SpeciesMap::of(const TrainingSet& set, const TrainedSpecies& trained, const Task& task)
{
    constexpr Index mostPoints = 3000, components = 16;
    SpeciesMap map{trained.model.species};
    const std::vector<Index> best = set.bestWindows();
    std::vector<Index> rows = Random(set.settings[keys::seed]).stratifiedSample(std::ssize(best), mostPoints);
    for (Index& row : rows) {
        row = best[row];
        const Track& track = set.tracks[set.windows[row].track];
        map.points.push_back({track.recording.path, set.windows[row].startS, static_cast<std::int32_t>(track.species)});
    }
    Matrix points = chosenRows(trained.features, rows);
    trained.model.classifier.standardiser.apply(points);
    points = randomisedPca(std::move(points), components);
    map.layouts = {umapLayout(points, set.settings[keys::seed], task), Matrix(points.rows(), 2)};
    for (Index i = 0; i < points.rows(); ++i)
        map.layouts[Pca].setRow(i, points.row(i).first(2));
    return map;
}

} // namespace refrain
