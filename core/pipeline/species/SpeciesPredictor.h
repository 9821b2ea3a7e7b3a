#pragma once

#include "core/pipeline/species/SpeciesModel.h"
#include "core/project/ProjectState.h"

namespace refrain {

/// The score from which a species counts as present, unless the user asks for another.
constexpr double standardThreshold = 0.5;

/// Windows of clipS do not overlap. A last, shorter one counts too, unless it is a mere sliver.
Index windowCount(const AudioInfo& info);

/// Of consecutive windows of a recording.
struct WindowScores {
    Index firstWindow = 0;
    Matrix scores; ///< From 0 to 1: a row per window, and a column for each of SpeciesPredictor::species.
};

/// Safe to share between threads.
class SpeciesPredictor {
public:
    SpeciesPredictor(SpeciesModel model, int channel, const Task& task = {});
    Q_DISABLE_COPY_MOVE(SpeciesPredictor)

    /// The model's, without the one that stands for no call.
    const QStringList& species() const { return species_; }
    /// From `firstWindow` on, in order, in memory that does not grow with the recording. A window of nothing but
    /// steady noise scores 0. Returns a warning if the recording cannot hold the model's band, or else nothing.
    QString predict(const Recording& recording, Index firstWindow,
                    const std::function<void(const WindowScores&)>& onScores, const Task& task) const;

private:
    Matrix scoresOf(std::span<const CallPicture> pictures, const std::function<Buffer<float>(Index)>& clipAt,
                    const Task& task) const;

    const SpeciesModel model_;
    const int channel_;
    const Embedder embedder_;
    const ClassifierReader classifier_;
    QStringList species_;
    std::vector<Index> columns_; ///< Of each of species_, in the model.
};

} // namespace refrain
