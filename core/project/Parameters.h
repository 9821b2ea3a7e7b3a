#pragma once
// The settings of an analysis of topics and units.

#include "core/audio/AudioFile.h"
#include "core/base/Matrix.h"
#include "core/settings/Settings.h"

namespace refrain {

/// The groups of the settings, in pipeline order: changing a setting redoes its stage and those after it.
struct Stage {
    enum Number { Features, Vocabulary, Topics, Units };
};

enum class FeatureKind { Robust, Paper, Mel, Mfcc, Pcen };
enum class SongPace { Automatic, Slow, Quick };
enum class UnitMethod { Detector, TopicRuns };

namespace keys {
inline constexpr Key<int> channel{"channel", automaticChannel}, sampleRate{"sample_rate"}, bands{"bands"},
    vocabularySize{"vocabulary_size"}, seed{"seed"}, topics{"topics"}, radius{"radius"}, sweeps{"sweeps"},
    types{"types"};
inline constexpr Key<double> minHz{"min_hz"}, maxHz{"max_hz"}, windowS{"window_s"}, hopS{"hop_s"}, rangeDb{"range_db"},
    smoothingCells{"smoothing_cells"}, trainingHours{"training_hours"}, documentS{"document_s"}, alpha{"alpha"},
    beta{"beta"}, gamma{"gamma"}, sensitivity{"sensitivity"};
inline constexpr Key<QString> otherVoices{"other_voices"};
inline constexpr Key<bool> setNoiseAside{"set_noise_aside"};
inline constexpr Key<FeatureKind> features{"features"};
inline constexpr Key<SongPace> song{"song"};
inline constexpr Key<UnitMethod> units{"units"};
} // namespace keys

const SettingsTable& parameterTable();

class Parameters : public Settings {
public:
    explicit Parameters(const QString& presetName) : Settings(parameterTable(), presetName) {}
    Parameters() : Settings(parameterTable()) {}
    static Parameters fromJson(const QJsonObject& json);

    /// Takes over the changes that `other` made to the settings of these stages.
    void copyChanges(const Parameters& other, Stage::Number first, Stage::Number last);
    /// Refuses settings that are each possible, but not together.
    void validate() const;
    /// Returns the values that the result of `stage` depends on, as a key for the cache.
    QByteArray cacheKey(Stage::Number stage) const;

    template <class Serialiser>
    void serialise(Serialiser& a)
    {
        std::string json = toJsonText();
        a(json);
        if constexpr (Serialiser::reads)
            *this = fromJsonText(json);
    }

private:
    std::string toJsonText() const;
    static Parameters fromJsonText(const std::string& json);
};

} // namespace refrain
