#pragma once

#include "core/learn/Classifier.h"
#include "core/pipeline/species/Embedding.h"

#include <QString>

namespace refrain {

/// All that is needed to name the species in a window. docs/species.md describes its file.
struct SpeciesModel {
    std::vector<QString> species;
    QString settingsJson; ///< What it was trained with, for the record.
    CallBand band;
    Embedding embedding;
    Classifier classifier;
    std::vector<float> thresholds; ///< For each species, the logit at which its score is one half.

    QByteArray toFile() const;
    /// Reads a model. Bytes that are damaged, of another kind or from a later release are an Error that gives `name`.
    static SpeciesModel fromFile(const QByteArray& bytes, const QString& name);

    void serialise(auto& a) { a(species, settingsJson, band, embedding, classifier, thresholds); }
};

SpeciesModel loadSpeciesModel(const QString& path);

} // namespace refrain
