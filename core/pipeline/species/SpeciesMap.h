#pragma once

#include "core/pipeline/species/SpeciesTraining.h"

namespace refrain {

/// The embedding in two dimensions, with a point for each track: figure 3 of Miyaguchi et al. (2022).
struct SpeciesMap {
    enum Method { Umap, Pca };
    struct Point {
        QString path;
        double startS = 0;
        std::int32_t species = 0;

        void serialise(auto& a) { a(path, startS, species); }
    };
    std::vector<QString> species;
    std::vector<Point> points;
    std::vector<Matrix> layouts; ///< Two columns each, by Method.

    /// Maps at most a few thousand tracks. The species play no part in where a point lies.
    static SpeciesMap of(const TrainingSet& set, const TrainedSpecies& trained, const Task& task);

    void serialise(auto& a) { a(species, points, layouts); }
};

} // namespace refrain
