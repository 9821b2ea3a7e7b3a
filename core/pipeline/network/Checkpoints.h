#pragma once

#include "core/pipeline/network/Track.h"
#include "core/triplets/NetworkWeights.h"
#include "core/triplets/SoftLabel.h"

namespace refrain {

struct Checkpoint {
    TrainingState state;
    std::vector<double> losses; ///< One for each step.

    void serialise(auto& a) { a(state, losses); }
};

/// The checkpoints of one training run, in a folder that runs share. With an empty folder there are none.
class Checkpoints {
public:
    Checkpoints(QString folder, std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                NetworkSettings settings);

    /// Returns the intact checkpoint with the most steps, up to `mostSteps`.
    std::optional<Checkpoint> latest(int mostSteps);
    /// Writes a checkpoint, and then removes the last one that this object saved. A folder that cannot be written is
    /// no error, so that training goes on.
    void save(const Checkpoint& checkpoint);
    /// Returns the step count of the checkpoint that was last found or saved.
    int savedSteps() const { return savedSteps_; }

private:
    QString folder_;
    QString runName_;
    QString lastSaved_;
    int savedSteps_ = 0;
};

} // namespace refrain
