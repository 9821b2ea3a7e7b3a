#include "core/pipeline/network/NetworkTraining.h"

#include "core/base/Error.h"
#include "core/base/Product.h"
#include "core/pipeline/network/Checkpoints.h"
#include "core/pipeline/network/NetProcess.h"
#include "core/pipeline/network/NetProgram.h"
#include "core/pipeline/network/NetworkEmbedder.h"
#include "core/pipeline/network/TripletLoader.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Takes `checkpoint` to the last step, and notes the time in `result`.
void runSteps(TripletLoader& loader, int steps, Checkpoint& checkpoint, Checkpoints& checkpoints,
              const TrainingOptions& options, const Task& task, TrainedNetwork& result)
{
    NetProcess process(checkpoint.state, task);
    result.usedCuda = process.usesCuda();
    Stopwatch stopwatch;
    double workedS = 0, savedAtS = 0;
    std::string batch = toBytes(loader.next(task));
    for (int step = checkpoint.state.steps + 1; step <= steps; ++step) {
        process.send(NetRequest::Step, batch, task);
        if (step < steps) // While refrain-net works on the last one.
            batch = toBytes(loader.next(task));
        const auto done = process.receive<StepResult>(task);
        if (!std::isfinite(done.loss))
            fail(Tr::tr("The network's loss stopped being a number at step %1.").arg(step));
        checkpoint.losses.push_back(done.loss);
        workedS += done.workedS;
        result.trainingS += stopwatch.lap();
        if (step == steps || result.trainingS - savedAtS >= options.secondsBetweenCheckpoints) {
            process.send(NetRequest::Save, {}, task);
            checkpoint.state = process.receive<TrainingState>(task);
            checkpoints.save(checkpoint);
            savedAtS = result.trainingS;
            stopwatch.lap();
        }
        if (options.onLoss)
            options.onLoss(step, done.loss);
        task.progress(static_cast<double>(step) / steps);
    }
    result.waitingShare = std::max(1 - workedS / result.trainingS, 0.0);
}

} // namespace

TrainedNetwork trainNetwork(std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                            const NetworkSettings& settings, const TrainingOptions& options, const Context& context)
{
    requireUsable(settings);
    requireNetProgram();
    context.onStep(Tr::tr("Training the network"));
    Checkpoints checkpoints(options.checkpointFolder, tracks, softLabels, settings);
    std::optional<Checkpoint> stored = checkpoints.latest(settings.steps);
    Checkpoint checkpoint = stored ? std::move(*stored) : Checkpoint{{initialWeights(settings)}};
    TrainedNetwork result{.resumedSteps = checkpoint.state.steps};
    for (int step = 1; step <= result.resumedSteps && options.onLoss; ++step)
        options.onLoss(step, checkpoint.losses[step - 1]);

    if (result.resumedSteps < settings.steps) {
        TripletLoader loader(tracks, softLabels, settings, context.task);
        loader.skip(result.resumedSteps);
        try {
            runSteps(loader, settings.steps, checkpoint, checkpoints, options, context.task, result);
        } catch (const Error& error) {
            if (checkpoints.savedSteps() == 0)
                throw;
            fail(QString::fromUtf8(error.what()) + '\n' +
                 Tr::tr("Train again with the same settings to go on from step %1.").arg(checkpoints.savedSteps()));
        }
    }
    result.model = NetworkModel::of(settings, checkpoint.state.weights);
    return result;
}

double tripletsInOrder(const NetworkModel& model, std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                       const NetworkSettings& drawing, const Task& task)
{
    requireUsable(drawing);
    const NetworkEmbedder embedder(model, task);
    TripletLoader loader(tracks, softLabels, drawing, task);
    Index inOrder = 0, drawn = 0;
    for (int step = 1; step <= drawing.steps; ++step) {
        const TripletBatch batch = loader.next(task);
        const Matrix points = embedder.embed(batch.images, task);
        drawn += std::ssize(batch.triplets);
        for (const Triplet& triplet : batch.triplets) {
            const std::span<const float> anchor = points.row(triplet.anchor);
            inOrder += squaredDistance(anchor, points.row(triplet.neighbour)) <
                       squaredDistance(anchor, points.row(triplet.distant));
        }
        task.progress(static_cast<double>(step) / drawing.steps);
    }
    return static_cast<double>(inOrder) / static_cast<double>(std::max<Index>(drawn, 1));
}

} // namespace refrain
