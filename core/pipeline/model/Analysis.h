#pragma once
// An analysis and its parts. A project stores each part on its own, so that one can change, or be lost, without
// the others. The units need no topics, and the topics need no units.

#include "core/pipeline/common/Context.h"
#include "core/project/PartKind.h"
#include "core/project/ProjectState.h"
#include "core/topics/Vocabulary.h"
#include "core/units/UnitModel.h"

namespace refrain {

/// The vocabulary and the topic model.
struct LearnedTopics {
    static constexpr PartKind partKind{"topic_model", 1};

    Vocabulary vocabulary;
    double vocabularyMse = 0;
    TopicModel model;
    Matrix spectra; ///< Each topic's mean spectrum, over `spectrumHz`.
    std::vector<float> spectrumHz;
    std::vector<std::uint8_t> isBackground; ///< For each topic, judged without labels.

    double perplexity() const { return model.curve.back().perplexity; }
    /// Returns how many words the model learned from.
    Index wordCount() const;
    void serialise(auto& a)
    {
        a("vocabulary", vocabulary, "vocabulary_mse", vocabularyMse, "model", model, "spectra", spectra, "spectrum_hz",
          spectrumHz, "is_background", isBackground);
    }
};

/// The detector and the types of its units, for each voice.
struct LearnedUnits {
    static constexpr PartKind partKind{"unit_model", 1};

    UnitModel model; ///< That of the main voice, which topics and song structure follow.
    std::vector<UnitModel> otherVoices;
    QStringList names; ///< The names that the model's classifier gives. It is empty if units go by their types.
    /// How many examples the detector and the types were fitted to. They stay fitted when the names are dropped.
    Index exampleCount = 0;
    QString examplesFrom; ///< The label sets or the file that gave the examples.

    int voiceCount() const { return 1 + static_cast<int>(otherVoices.size()); }
    const UnitModel& voice(int index) const { return index == 0 ? model : otherVoices[index - 1]; }
    UnitModel& voice(int index) { return index == 0 ? model : otherVoices[index - 1]; }

    void serialise(auto& a)
    {
        a("model", model, "other_voices", otherVoices, "names", names, "example_count", exampleCount, "examples_from",
          examplesFrom);
    }
};

/// The words and topic mixtures of one recording.
struct RecordingTopics {
    static constexpr PartKind partKind{"recording_topics", 1};

    Id recording = 0;
    double durationS = 0;
    TimeGrid frameGrid;
    Words words;
    std::vector<std::uint8_t> wordTopics;
    TimeGrid documentGrid;
    Matrix mixtures; ///< One row a document, and one column a topic.

    /// Returns a document's start and end. The grid's own outer cells reach a little past the audio.
    std::pair<double, double> span(Index document) const;
    void serialise(auto& a)
    {
        a("recording", recording, "duration_s", durationS, "frame_grid", frameGrid, "words", words, "word_topics",
          wordTopics, "document_grid", documentGrid, "mixtures", mixtures);
    }
};

/// What the detector found in one recording. UnitStage.h turns it into labels.
struct RecordingUnits {
    static constexpr PartKind partKind{"recording_units", 1};

    std::vector<TypedUnit> units; ///< Those of all voices, in order of onset.
    std::vector<Unit> setAside;   ///< The sounds that a voice judged to be noise.

    void serialise(auto& a) { a("units", units, "set_aside", setAside); }
};

struct AnalysedRecording {
    Id id = 0;
    double durationS = 0;

    void serialise(auto& a) { a("id", id, "duration_s", durationS); }
};

/// What was analysed, and how.
struct AnalysisRecord {
    static constexpr PartKind partKind{"analysis", 1};

    Parameters requested;
    Parameters fitted;   ///< The settings as they were used.
    QStringList notes;   ///< Where the two differ, and why.
    QStringList skipped; ///< One message for each recording that was left out.
    std::vector<AnalysedRecording> recordings;
    bool detectsUnits = false;        ///< If not, units are runs of one topic, as in Bergamaschi (2018).
    QString madeBy = REFRAIN_VERSION; ///< The version of Refrain.

    bool covers(Id recording) const;
    void serialise(auto& a)
    {
        a("requested", requested, "fitted", fitted, "notes", notes, "skipped", skipped, "recordings", recordings,
          "detects_units", detectsUnits, "made_by", madeBy);
    }
};

/// The models and their results. Any part may be missing, as when it was damaged.
struct Analysis : AnalysisRecord {
    std::optional<LearnedTopics> topics;
    std::optional<LearnedUnits> units;
    /// Very large projects have room for the topics of only some recordings, but for the units of all.
    std::map<Id, std::shared_ptr<const RecordingTopics>> recordingTopics;
    std::map<Id, std::shared_ptr<const RecordingUnits>> recordingUnits;
    /// The bytes that the topics' parts were loaded from, by name. They spare coding an unchanged part again.
    QMap<QString, QByteArray> storedTopics;

    /// Returns null if there are no topics for that recording.
    const RecordingTopics* topicsOf(Id recording) const;
    /// Returns the topics of each recording that has them, in the order of `recordings`.
    std::vector<const RecordingTopics*> allTopics() const;

    /// Covers the record and the models, and none of the results.
    void serialise(auto& a)
    {
        AnalysisRecord::serialise(a);
        a(topics, units);
    }
};

/// A new or changed analysis, ready to be stored.
struct AnalysisRun {
    Analysis analysis;
    std::map<Id, Labels> units; ///< The model's output, by recording.
    Timings seconds;
};

/// Returns the analysis's topics, or null if there is no analysis or it has none.
inline const LearnedTopics* learnedTopics(const Analysis* analysis)
{
    return analysis && analysis->topics ? &*analysis->topics : nullptr;
}

/// Returns what the detector found in a recording, or null.
inline const RecordingUnits* unitsIn(const Analysis& analysis, Id recording)
{
    const auto found = analysis.recordingUnits.find(recording);
    return found == analysis.recordingUnits.end() ? nullptr : found->second.get();
}

TopicSettings topicSettings(const Parameters& parameters);

} // namespace refrain
