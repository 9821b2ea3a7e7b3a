#pragma once

#include "core/pipeline/topics/TrainingSample.h"

namespace refrain {

/// The features of all the recordings that can be analysed, or of excerpts if they are too much.
struct FeatureSet {
    Parameters fitted;
    QStringList notes;                     ///< How the settings were fitted to the audio.
    QStringList skipped;                   ///< One message per recording that was left out.
    std::vector<TrainingExcerpt> excerpts; ///< What each of `files` is of.
    std::vector<std::shared_ptr<const FileFeatures>> files;

    std::vector<MatrixView> frames() const;
    Index frameCount() const;
};
/// What to do with more audio than fits in memory.
enum class TooMuchAudio { Sample, Refuse };
/// Computes the features. A bad recording is skipped. If all are bad, that is an Error with their messages.
FeatureSet computeFeatures(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                           Timings& seconds, TooMuchAudio tooMuch = TooMuchAudio::Sample);

Index wordsPerDocument(const Parameters& fitted, double wordS);

/// The recordings as words.
struct Corpus {
    struct File {
        TrainingExcerpt excerpt;
        TimeGrid grid; ///< Its times, like the units', count from the excerpt's start.
        Words words;
        DescribedUnits units;

        void serialise(auto& a) { a(excerpt, grid, words, units); }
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

    void serialise(auto& a)
    {
        a(fitted, notes, skipped, files, vocabulary, vocabularyMse, wordSpectra, spectrumHz, unitSensitivity);
    }
};
/// Turns the recordings into words. The result comes from the cache if only the settings of later stages have changed.
Corpus buildCorpus(std::span<const Recording> recordings, const Parameters& parameters, const Context& context,
                   Timings& seconds);

} // namespace refrain
