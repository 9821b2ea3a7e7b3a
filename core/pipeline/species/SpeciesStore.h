#pragma once
// A project's species model, what is known about it, and its detections.

#include "core/pipeline/species/Detections.h"
#include "core/pipeline/species/SpeciesEvaluation.h"
#include "core/pipeline/species/SpeciesMap.h"
#include "core/project/Project.h"

namespace refrain {

// The names of the parts among a project's results. The model's part has the bytes of its file.
inline constexpr const char* speciesModelName = "species model";
inline constexpr const char* speciesMapName = "species map";
inline constexpr const char* speciesEvaluationName = "species evaluation";

/// Returns the settings for the next training.
SpeciesSettings storedSpeciesSettings(const ProjectState& project);
void storeSpeciesSettings(Project& project, const SpeciesSettings& settings);
/// Returns the folder that was last trained on, or an empty string.
QString storedSpeciesFolder(const ProjectState& project);

/// A model made ready to store, which can be done in a worker.
struct PackedSpecies {
    /// `folder` and `map` are empty for a model from a file.
    PackedSpecies(const SpeciesModel& source, const SpeciesMap& sourceMap, QString sourceFolder);

    QStringList species;
    QByteArray model;
    QByteArray map;
    QString folder;
};
/// Stores a model, which replaces the last one with its map and evaluation.
void storeSpeciesModel(Project& project, const PackedSpecies& packed);
void storeSpeciesEvaluation(Project& project, const SpeciesEvaluation& evaluation);

/// Returns the project's model. It is an Error if there is none.
SpeciesModel storedSpeciesModel(const ProjectState& project);
// Each of these returns an empty result if there is none, and throws an Error if it is damaged.
SpeciesMap storedSpeciesMap(const ProjectState& project);
SpeciesEvaluation storedSpeciesEvaluation(const ProjectState& project);

/// Replaces the found species of these recordings. What a person has reviewed is not proposed again.
void storeDetections(Project& project, const std::map<Id, Labels>& found);
/// Returns a table of the checked species, with a score of 1, and of those that await review.
QByteArray detectionsFile(const ProjectState& project, DetectionFormat format);

} // namespace refrain
