#pragma once

#include "core/learn/ClassScores.h"
#include "core/pipeline/species/Learning.h"

namespace refrain {

constexpr int defaultFolds = 5;
constexpr int mostFolds = 100;

/// The result of cross-validation: the species that each recording was given by a model that never saw it.
struct SpeciesEvaluation {
    struct Named {
        QString path;
        double startS = 0; ///< The start of its most active window.
        std::int32_t species = 0;
        std::int32_t named = 0;
        std::int32_t fold = 0;

        void serialise(auto& a) { a(path, startS, species, named, fold); }
    };
    std::vector<QString> species;
    std::vector<Named> recordings;
    std::int32_t folds = 0;

    /// Returns the confusion matrix, with a row per true species and a column per predicted one.
    Matrix confusion() const;
    /// Returns a message for each species that could not be tested.
    QStringList notes() const;
    QJsonObject toJson() const;

    void serialise(auto& a) { a(species, recordings, folds); }
};

/// Runs stratified cross-validation, in which the embedding too is learned from the training folds alone.
SpeciesEvaluation evaluateSpecies(const TrainingSet& set, int folds, const TrainingOptions& options,
                                  const Context& context);

} // namespace refrain
