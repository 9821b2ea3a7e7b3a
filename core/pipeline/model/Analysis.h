#pragma once

#include "core/pipeline/common/Context.h"
#include "core/project/ProjectState.h"
#include "core/units/UnitModel.h"

namespace refrain {

/// What an analysis found in one recording.
struct RecordingTopics {
    Id recording = 0;
    double durationS = 0;
    TimeGrid frameGrid;
    Words words;
    std::vector<std::uint8_t> wordTopics;
    TimeGrid documentGrid;
    Matrix mixtures;              ///< Documents x K
    std::vector<TypedUnit> units; ///< The detector's. UnitStage.h turns them into labels.

    /// A document's stretch of the recording. The grid's outer cells reach a little past the audio.
    std::pair<double, double> span(Index document) const;

    void serialise(auto& a) { a(recording, durationS, frameGrid, words, wordTopics, documentGrid, mixtures, units); }
};

/// A trained model and its results, as the project keeps them.
struct Analysis {
    Parameters requested;
    Parameters fitted;   ///< As they were used.
    QStringList notes;   ///< Where the two differ, and why.
    QStringList skipped; ///< One message per recording that was left out.
    Vocabulary vocabulary;
    double vocabularyMse = 0;
    TopicModel topics;
    Matrix topicSpectra; ///< Each topic's mean spectrum, over `spectrumHz`.
    std::vector<float> spectrumHz;
    std::vector<std::uint8_t> isBackground; ///< Of each topic, judged without labels.
    std::vector<RecordingTopics> recordings;
    bool hasUnitModel = false; ///< Without one, units are runs of a topic, as in the paper.
    UnitModel unitModel;
    QStringList exampleNames; ///< What the model's classifier numbers. Empty unless units were named from examples.

    /// Null where that recording was not analysed.
    const RecordingTopics* of(Id recording) const;
    double perplexity() const { return topics.curve.back().perplexity; }
    Index wordCount() const;

    void serialise(auto& a)
    {
        a(requested, fitted, notes, skipped, vocabulary, vocabularyMse, topics, topicSpectra, spectrumHz, isBackground,
          recordings, hasUnitModel, unitModel, exampleNames);
    }
};

struct AnalysisRun {
    Analysis analysis;
    std::map<Id, Labels> units; ///< By recording.
    Timings seconds;
};

TopicSettings topicSettings(const Parameters& parameters);

} // namespace refrain
