#include "core/learn/Trees.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <xgboost/c_api.h>

#include <array>
#include <limits>
#include <numeric>

namespace refrain {
namespace {

using Handle = std::shared_ptr<void>;
constexpr float missingValue = std::numeric_limits<float>::quiet_NaN();

void require(int status)
{
    if (status == 0)
        return;
    const std::string_view message = XGBGetLastError(); // A stack trace follows the first line.
    throw Error("XGBoost: " + std::string(message.substr(0, message.find('\n'))));
}

// XGBoost gets one thread, so that its sums are reproducible. The species are fitted in parallel instead.
Handle dataOf(MatrixView rows)
{
    DMatrixHandle data = nullptr;
    require(XGDMatrixCreateFromMat_omp(rows.data, rows.rows, rows.cols, missingValue, &data, 1));
    return {data, XGDMatrixFree};
}

Handle newBooster(DMatrixHandle data)
{
    BoosterHandle booster = nullptr;
    require(XGBoosterCreate(&data, data ? 1 : 0, &booster));
    return {booster, XGBoosterFree};
}

/// Returns a sample of up to 2,000 windows with the species and up to 2,000 without it.
std::vector<Index> windowsFor(const TrainingData& examples, Index species)
{
    constexpr Index maxPerClass = 2000;
    std::vector<Index> chosen;
    for (const float target : {0.F, 1.F}) {
        std::vector<Index> all;
        for (Index i = 0; i < examples.targets.rows(); ++i)
            if (examples.targets(i, species) == target)
                all.push_back(i);
        for (const Index index : Random(species).stratifiedSample(std::ssize(all), maxPerClass))
            chosen.push_back(all[index]);
    }
    return chosen;
}

/// Returns the features whose means differ most between the two classes. Every split tries every feature, so a
/// codebook's thousands would be slow.
std::vector<Index> featuresFor(const TrainingData& examples, std::span<const Index> windows,
                               std::span<const float> labels, std::span<const float> weights)
{
    constexpr std::size_t maxFeatures = 512;
    std::vector<float> gaps(examples.features.cols());
    for (std::size_t i = 0; i < windows.size(); ++i) {
        const float weight = labels[i] > 0 ? weights[i] : -weights[i];
        std::ranges::transform(gaps, examples.features.row(windows[i]), gaps.begin(),
                               [weight](float gap, float value) { return gap + weight * value; });
    }
    std::vector<Index> order(gaps.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](Index a, Index b) { return std::abs(gaps[a]) > std::abs(gaps[b]); });
    order.resize(std::min(order.size(), maxFeatures));
    return order;
}

std::string fitSpecies(const TrainingData& examples, Index species, const Task& task)
{
    const std::vector<Index> windows = windowsFor(examples, species);
    TrainingData own{{}, Matrix(std::ssize(windows), 1)};
    for (Index i = 0; i < own.targets.rows(); ++i)
        own.targets(i, 0) = examples.targets(windows[i], species);
    const Matrix weights = own.balancedWeights();
    own.features = Matrix(std::ssize(windows), examples.features.cols(), missingValue);
    const std::vector<Index> offered = featuresFor(examples, windows, own.targets.values(), weights.values());
    for (Index i = 0; i < own.features.rows(); ++i)
        for (const Index feature : offered)
            own.features(i, feature) = examples.features(windows[i], feature);
    const Handle data = dataOf(own.features);
    require(XGDMatrixSetFloatInfo(data.get(), "label", own.targets.data(), windows.size()));
    require(XGDMatrixSetFloatInfo(data.get(), "weight", weights.data(), windows.size()));

    // The rounds, rate and leaves are the defaults of LightGBM, which Miyaguchi et al. (2022) used.
    constexpr int rounds = 100;
    constexpr std::array<std::array<const char*, 2>, 9> settings{{{"objective", "binary:logistic"},
                                                                  {"tree_method", "hist"},
                                                                  {"grow_policy", "lossguide"},
                                                                  {"max_leaves", "31"},
                                                                  {"max_depth", "0"},
                                                                  {"max_bin", "16"},
                                                                  {"eta", "0.1"},
                                                                  {"base_score", "0.5"},
                                                                  {"nthread", "1"}}};
    const Handle booster = newBooster(data.get());
    for (const auto& [name, value] : settings)
        require(XGBoosterSetParam(booster.get(), name, value));
    for (int round = 0; round < rounds; ++round) {
        task.check();
        require(XGBoosterUpdateOneIter(booster.get(), round, data.get()));
    }
    bst_ulong length = 0;
    const char* bytes = nullptr;
    require(XGBoosterSaveModelToBuffer(booster.get(), R"({"format": "ubj"})", &length, &bytes));
    return {bytes, length};
}

} // namespace

std::vector<std::string> fitTrees(const TrainingData& examples, const Task& task)
{
    std::vector<std::string> models(examples.targets.cols());
    parallelFor(std::ssize(models), task,
                [&](Index species) { models[species] = fitSpecies(examples, species, task); });
    return models;
}

BoostedTrees::BoostedTrees(const std::vector<std::string>& models, Index featureCount)
{
    boosters_.reserve(models.size());
    for (const std::string& model : models) {
        void* const booster = boosters_.emplace_back(newBooster(nullptr)).get();
        require(XGBoosterLoadModelFromBuffer(booster, model.data(), model.size()));
        require(XGBoosterSetParam(booster, "nthread", "1"));
        bst_ulong modelFeatures = 0;
        require(XGBoosterGetNumFeature(booster, &modelFeatures));
        if (static_cast<Index>(modelFeatures) != featureCount)
            throw Error("XGBoost: the trees are for other features");
    }
}

Matrix BoostedTrees::logits(MatrixView features) const
{
    constexpr const char* margins =
        R"({"type": 1, "training": false, "iteration_begin": 0, "iteration_end": 0, "strict_shape": false})";
    const Handle data = dataOf(features);
    Matrix result(features.rows, std::ssize(boosters_));
    for (Index species = 0; species < result.cols(); ++species) {
        const bst_ulong* shape = nullptr;
        bst_ulong dimensions = 0;
        const float* values = nullptr;
        require(
            XGBoosterPredictFromDMatrix(boosters_[species].get(), data.get(), margins, &shape, &dimensions, &values));
        for (Index i = 0; i < features.rows; ++i)
            result(i, species) = values[i];
    }
    return result;
}

} // namespace refrain
