// Trains the network of core/features/AnimalMask.h on synthetic scenes, and prints its weights:
//   train_mask [STEPS] > core/features/AnimalMaskWeights.inc

#include "core/base/Parallel.h"
#include "core/features/MaskNetwork.h"
#include "tests/training/Synthetic.h"

#include <cstdio>
#include <numbers>
#include <string>

namespace refrain {
namespace {

using namespace mask;
using Weights = std::vector<float>;

/// A foreground with the right answer. The matrices have a row for each row of patches, and a column for each band.
struct TrainingScene {
    Foreground foreground;
    Matrix animalShare;
    Matrix importance;
};

ForegroundSettings randomView(Dice& dice)
{
    constexpr std::array hops{16, 24, 32, 48, 64, 96, 128, 128, 128, 256};
    ForegroundSettings view;
    view.sampleRate = static_cast<int>(hops[dice.below(std::ssize(hops))] / view.hopS);
    view.windowS = view.hopS * (dice.chance(0.8) ? 4 : 8);
    view.maxHz = view.sampleRate * dice.uniform(0.35, 0.5);
    view.minHz = view.maxHz * dice.logUniform(0.008, 0.2);
    view.bands = std::clamp(static_cast<int>((view.maxHz - view.minHz) * view.windowS / 2), 8, 64);
    return view;
}

TrainingScene randomScene(std::uint64_t number)
{
    constexpr Index frames = 1536;
    Dice dice(1, number);
    const ForegroundSettings view = randomView(dice);
    const Index bands = view.bands;
    std::vector<float> white((frames - 1) * view.stft().hopSamples());
    for (float& sample : white)
        sample = static_cast<float>(dice.uniform(-1, 1));
    Matrix power = bandPower(white, view.stft(), view.filterBank());
    std::vector<float> floor(bands, 1e-20F);
    for (Index frame = 0; frame < frames; ++frame)
        for (Index band = 0; band < bands; ++band)
            floor[band] += power(frame, band) / frames;

    const Matrix calls = dice.chance(0.85) ? syntheticCalls(view, frames, floor, dice) : Matrix(frames, bands);
    const Matrix noise = syntheticNoise(frames, bands, dice);
    for (Index frame = 0; frame < frames; ++frame)
        for (Index band = 0; band < bands; ++band)
            power(frame, band) = power(frame, band) / floor[band] * noise(frame, band) + calls(frame, band);

    const Index rows = frames / patchFrames;
    TrainingScene scene{separateForeground(std::move(power), view), Matrix(rows, bands), Matrix(rows, bands)};
    for (Index row = 0; row < rows; ++row) {
        for (Index band = 0; band < bands; ++band) {
            // Clicks have been removed by now, so a cell's noise is that of its quietest frame.
            float animal = 0, quietest = 1e30F, level = 0;
            for (Index frame = std::max<Index>(row * patchFrames - 2, 0);
                 frame < std::min((row + 1) * patchFrames + 2, frames); ++frame) {
                animal += calls(frame, band) / (patchFrames + 4);
                quietest = std::min(quietest, noise(frame, band));
            }
            for (Index frame = row * patchFrames; frame < (row + 1) * patchFrames; ++frame)
                level += scene.foreground.aboveNoiseDb(frame, band) / patchFrames;
            scene.animalShare(row, band) = animal * animal / (animal * animal + 0.1F * quietest * quietest);
            scene.importance(row, band) = std::min(level, 8.F) / 8;
        }
    }
    return scene;
}

/// Passes the gradient back through one layer, and adds to the gradient of its weights. `above` is spoilt.
void backpropagate(const Patches& in, const Patches& out, Dilation step, const float* layer, Patches& above,
                   Patches& below, float* __restrict gradient)
{
    std::array<float, 3 * channels * channels> transposed{};
    for (Index i = 0; i < std::ssize(transposed); ++i)
        transposed[i] =
            layer[channels + (i / channels / channels * channels + i % channels) * channels + i / channels % channels];
    const auto eachPatch = [&](auto visit) {
        for (Index row = 0; row < in.rows(); ++row)
            for (Index column = 0; column < in.columns(); ++column)
                visit(in.at(row, column) - in.at(0, 0));
    };
    float* const errors = above.at(0, 0);
    eachPatch([&](Index at) {
        for (Index c = 0; c < channels; ++c) {
            errors[at + c] = out.at(0, 0)[at + c] > 0 ? errors[at + c] : 0;
            gradient[c] += errors[at + c];
        }
    });
    using Channels = float __attribute__((vector_size(channels * sizeof(float)), aligned(alignof(float)), may_alias));
    const auto load = [](const float* values) -> const Channels& { return *reinterpret_cast<const Channels*>(values); };
    for (Index tap = 0; tap < 3; ++tap) {
        const float* source = in.at(0, 0) + (tap - 1) * in.offset(step);
        Channels sums[channels] = {};
        eachPatch([&](Index at) {
            for (Index c = 0; c < channels; ++c)
                sums[c] += source[at + c] * load(errors + at);
        });
        for (Index i = 0; i < channels * channels; ++i)
            gradient[channels + tap * channels * channels + i] += sums[i / channels][i % channels];
    }
    eachPatch([&](Index at) {
        Channels sums[3] = {load(errors + at)};
        for (Index c = 0; c < channels; ++c)
            for (Index tap = 0; tap < 3; ++tap)
                sums[tap] +=
                    errors[at - (tap - 1) * in.offset(step) + c] * load(&transposed[(tap * channels + c) * channels]);
        *reinterpret_cast<Channels*>(below.at(0, 0) + at) = sums[0] + sums[1] + sums[2];
    });
}

/// Adds the gradient of the weighted cross-entropy on a random part of a scene. Returns that loss and its weight.
std::array<double, 2> addGradient(const TrainingScene& scene, const Weights& weights, Dice& dice, Weights& gradient)
{
    constexpr Index rows = 96;
    const Index firstRow = dice.below(scene.importance.rows() - rows), bands = scene.importance.cols();
    std::vector<Patches> values{input(scene.foreground, firstRow, rows)};
    const Index columns = values[0].columns();
    for (Index i = 0; i < std::ssize(layers); ++i) {
        values.emplace_back(rows, columns);
        applyLayer(values[i], layers[i], &weights[i * layerSize], 0, rows, values[i + 1]);
    }
    Patches above(rows, columns), below(rows, columns);
    std::array<double, 2> loss{};
    for (Index row = 0; row < rows; ++row) {
        for (Index band = 0; band < bands; ++band) {
            const float importance = scene.importance(firstRow + row, band);
            if (importance == 0)
                continue;
            const float* patch = values.back().at(row, band / patchBands);
            const float truth = scene.animalShare(firstRow + row, band);
            const float guess = probability(patch, band % patchBands, weights), error = importance * (guess - truth);
            loss[0] -= importance * (truth * std::log(guess + 1e-6F) + (1 - truth) * std::log(1 - guess + 1e-6F));
            loss[1] += importance;
            const Index head = headStart + band % patchBands * (1 + channels);
            gradient[head] += error;
            for (Index c = 0; c < channels; ++c) {
                gradient[head + 1 + c] += error * patch[c];
                above.at(row, band / patchBands)[c] += error * weights[head + 1 + c];
            }
        }
    }
    for (Index i = std::ssize(layers) - 1; i >= 0; --i) {
        backpropagate(values[i], values[i + 1], layers[i], &weights[i * layerSize], above, below,
                      &gradient[i * layerSize]);
        std::swap(above, below);
    }
    return loss;
}

/// Trains with Adam and a learning rate that falls as a cosine. Each step also replaces the oldest scene.
Weights train(Index steps)
{
    constexpr Index batch = 12, kept = 1500;
    std::vector<TrainingScene> scenes(kept);
    parallelFor(kept, [&](Index i) { scenes[i] = randomScene(i); });
    Weights weights(weightCount), momentum(weightCount), variance(weightCount);
    Dice start(2);
    for (float& weight : weights)
        weight = static_cast<float>(0.06 * start.normal());
    std::array<double, 2> loss{};
    for (Index step = 1; step <= steps; ++step) {
        std::vector<Weights> gradients(batch, Weights(weightCount));
        std::vector<std::array<double, 2>> losses(batch);
        TrainingScene fresh;
        parallelFor(batch + 1, [&](Index i) {
            Dice dice(3, step * (batch + 1) + i);
            if (i == 0)
                fresh = randomScene(kept + step);
            else
                losses[i - 1] = addGradient(scenes[dice.below(kept)], weights, dice, gradients[i - 1]);
        });
        scenes[step % kept] = std::move(fresh);
        const auto done = static_cast<double>(step);
        const double rate =
            0.003 * std::min(done / 200, 1.0) * (1 + std::cos(std::numbers::pi * done / static_cast<double>(steps)));
        const double varianceShare = 1 - std::pow(0.99, done);
        for (Index w = 0; w < weightCount; ++w) {
            float sum = 0;
            for (const Weights& gradient : gradients)
                sum += gradient[w];
            momentum[w] += 0.1F * (sum - momentum[w]);
            variance[w] += 0.01F * (sum * sum - variance[w]);
            weights[w] -= static_cast<float>(
                rate * (momentum[w] / std::sqrt(variance[w] / varianceShare + 1e-8) + 0.02 * weights[w]));
        }
        for (const auto& [sum, weight] : losses)
            loss = {loss[0] + sum, loss[1] + weight};
        if (step % 1000 == 0) {
            std::fprintf(stderr, "Step %td: loss %.4f\n", step, loss[0] / loss[1]);
            loss = {};
        }
    }
    return weights;
}

} // namespace
} // namespace refrain

int main(int argc, char** argv)
{
    const std::vector<float> weights = refrain::train(argc > 1 ? std::atoi(argv[1]) : 24'000);
    std::puts("// Written by tests/training/TrainMask.cpp.");
    for (std::size_t i = 0; i < weights.size(); ++i)
        std::printf("%.4fF,%s", weights[i], i % 12 == 11 || i + 1 == weights.size() ? "\n" : " ");
}
