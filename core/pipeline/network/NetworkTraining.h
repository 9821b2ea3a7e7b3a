#pragma once
// The triplet network of Miyaguchi et al. (2022). Call from a worker thread: these wait for refrain-net.

#include "core/pipeline/common/Context.h"
#include "core/pipeline/network/NetworkModel.h"
#include "core/pipeline/network/Track.h"
#include "core/triplets/SoftLabel.h"

namespace refrain {

struct TrainingOptions {
    /// The folder for checkpoints, or empty for none. The oldest are removed when it grows too large.
    QString checkpointFolder;
    /// Steps count from 1. A run that resumes first repeats the losses up to its checkpoint.
    std::function<void(int step, double loss)> onLoss;
    double secondsBetweenCheckpoints = 20;
};

struct TrainedNetwork {
    NetworkModel model;
    int resumedSteps = 0;    ///< The steps that came from a checkpoint.
    double trainingS = 0;    ///< The time of this run's steps, including the waiting.
    double waitingShare = 0; ///< The share of that time in which the network had no batch to work on.
    bool usedCuda = false;
};

/// Trains on two or more tracks, each with a soft label. It resumes from a checkpoint of the same tracks and settings
/// with no more steps than are asked for, and the result is that of an unbroken run.
TrainedNetwork trainNetwork(std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                            const NetworkSettings& settings, const TrainingOptions& options, const Context& context);

/// Returns the share of triplets whose neighbour lies nearer to the anchor than their distant clip does.
/// They are drawn, and augmented or not, as in `drawing.steps` steps of training with those settings.
double tripletsInOrder(const NetworkModel& model, std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                       const NetworkSettings& drawing, const Task& task = {});

} // namespace refrain
