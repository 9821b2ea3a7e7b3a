#pragma once

#include "core/pipeline/FeatureStage.h"

namespace refrain {

/// The features of all the recordings that can be analysed.
struct FeatureSet {
    Parameters fitted;
    QStringList notes;          ///< How the settings were fitted to the audio.
    QStringList skipped;        ///< One message per recording that was left out.
    std::vector<Index> sources; ///< The place of each of `files` among the recordings.
    std::vector<std::shared_ptr<const FileFeatures>> files;

    std::vector<MatrixView> frames() const;
    Index frameCount() const;
};
/// One bad recording is skipped; if all are bad, that is an Error with their messages.
FeatureSet computeFeatures(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                           Timings& seconds);

Index wordsPerDocument(const Parameters& fitted, double wordS);

/// The recordings as words.
struct Corpus {
    struct File {
        Index source = 0; ///< Its place among the recordings.
        TimeGrid grid;
        Words words;
        DescribedUnits units;

        void archive(auto& a) { a(source, grid, words, units); }
    };
    Parameters fitted;
    QStringList notes;
    QStringList skipped;
    std::vector<File> files;
    Vocabulary vocabulary;
    double vocabularyMse = 0;
    Matrix wordSpectra; ///< What each word sounds like, over `spectrumHz`.
    std::vector<float> spectrumHz;
    /// The detector's sensitivity with which the features found the files' `units`, or 0 if they found none.
    double unitSensitivity = 0;

    Index wordCount() const;
    Index wordsPerDocument() const;
    Documents documents() const;

    void archive(auto& a)
    {
        a(fitted, notes, skipped, files, vocabulary, vocabularyMse, wordSpectra, spectrumHz, unitSensitivity);
    }
};
/// Comes from the cache if only the settings of later stages have changed.
Corpus buildCorpus(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                   Timings& seconds);

} // namespace refrain
