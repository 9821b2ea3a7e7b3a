#pragma once
// The triplet network of Miyaguchi et al. (2022). Call from a worker thread: these wait for refrain-net.

#include "core/pipeline/common/Context.h"
#include "core/pipeline/network/NetworkModel.h"
#include "core/pipeline/network/Track.h"
#include "core/triplets/SoftLabel.h"

namespace refrain {

struct TrainingOptions {
    /// Checkpoints are named after the tracks and settings, and the oldest make room. Empty for none.
    QString checkpointFolder;
    /// Steps count from 1. A run that resumes first repeats the losses up to its checkpoint.
    std::function<void(int step, double loss)> onLoss;
    double secondsBetweenCheckpoints = 20;
};

struct TrainedNetwork {
    NetworkModel model;
    int resumedSteps = 0;    ///< Those that came from a checkpoint.
    double trainingS = 0;    ///< Of this run's steps, with the waiting.
    double waitingShare = 0; ///< Of that time, in which the network had no batch to work on.
    bool usedCuda = false;
};

/// One soft label per track, and at least two tracks. It goes on from a checkpoint of the same tracks and settings
/// with no more steps than are asked for, and the result is that of an unbroken run.
TrainedNetwork trainNetwork(std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                            const NetworkSettings& settings, const TrainingOptions& options, const Context& context);

/// The share of triplets from these tracks whose neighbour lies nearer to the anchor than their distant clip does.
/// They are drawn, and augmented or not, as in `drawing.steps` steps of training with those settings.
double tripletsInOrder(const NetworkModel& model, std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                       const NetworkSettings& drawing, const Task& task = {});

} // namespace refrain
