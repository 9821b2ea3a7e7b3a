#pragma once

#include "core/pipeline/species/SpeciesModel.h"
#include "core/project/ProjectState.h"

namespace refrain {

/// The score from which a species counts as present, unless the user asks for another.
constexpr double defaultThreshold = 0.5;

/// Returns how many consecutive windows of clipS a recording has. A shorter last one counts, unless it is very short.
Index windowCount(const AudioInfo& info);

/// The scores of consecutive windows of a recording.
struct WindowScores {
    Index firstWindow = 0;
    Matrix scores; ///< From 0 to 1: a row per window, and a column for each of SpeciesPredictor::species.
};

/// Scores each window of a recording for each species of a model. It is safe to share between threads.
class SpeciesPredictor {
public:
    SpeciesPredictor(SpeciesModel model, int channel, const Task& task = {});
    Q_DISABLE_COPY_MOVE(SpeciesPredictor)

    /// Returns the model's species, without the one that stands for no call.
    const QStringList& species() const { return species_; }
    /// Scores the windows in order from `firstWindow`, in bounded memory. A window of nothing but
    /// steady noise scores 0. Returns a warning if the recording cannot hold the model's band, or else nothing.
    QString predict(const Recording& recording, Index firstWindow,
                    const std::function<void(const WindowScores&)>& onScores, const Task& task) const;

private:
    Matrix scoresOf(std::span<const CallSpectrogram> spectrograms, const std::function<Buffer<float>(Index)>& clipAt,
                    const Task& task) const;

    const SpeciesModel model_;
    const int channel_;
    const Embedder embedder_;
    const PreparedClassifier classifier_;
    QStringList species_;
    std::vector<Index> columns_; ///< The model's index of each of species_.
};

} // namespace refrain
