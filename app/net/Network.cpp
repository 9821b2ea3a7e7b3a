// On the processor a batch is cut into shards of a fixed size. Each goes through the network on one thread, with
// batch statistics of its own, and their gradients are added in order. LibTorch's own threads would split the sums
// by their number, and one seed would not give one result.

#include "app/net/Network.h"

#include "core/base/Parallel.h"
#include "core/triplets/NetworkImage.h"

// First, or in C++20 Clang meets vectors of IValue before that type is complete.
#include <ATen/core/ivalue.h>

#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/cuda.h>

namespace refrain {
namespace {

constexpr Index imagesPerShard = 8;
constexpr double normPenalty = 0.01;
constexpr double learningRate = 1e-3, weightDecay = 0.01, meanMemory = 0.9, squareMemory = 0.999, adamEpsilon = 1e-8;
constexpr double statisticsMomentum = 0.1, varianceEpsilon = 1e-5;
constexpr Index parametersPerLayer = 3, statisticsPerLayer = 2;

using TensorList = std::vector<at::Tensor>;

/// Copies values into a tensor. Images and kernels are channels-last, which oneDNN and cuDNN are quickest with.
at::Tensor tensorOf(std::span<const float> values, at::IntArrayRef shape, at::Device device)
{
    const auto layout = shape.size() == 4 ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::Contiguous;
    const at::Tensor view = at::from_blob(const_cast<float*>(values.data()), {std::ssize(values)}, at::kFloat);
    return at::empty(shape, at::TensorOptions(at::kFloat).device(device), layout).copy_(view.view(shape));
}

std::vector<float> valuesOf(const at::Tensor& tensor)
{
    const at::Tensor plain = tensor.detach().cpu().contiguous();
    return {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()};
}

/// LibTorch keeps its thread count for each thread, and a new one starts with OpenMP's.
void parallelTorch(Index count, const std::function<void(Index)>& body)
{
    parallelFor(count, [&](Index i) {
        at::internal::lazy_init_num_threads();
        body(i);
    });
}

/// Returns the triplet loss (Miyaguchi et al. 2022, equation 1) plus Tile2Vec's penalty on the embeddings' lengths.
at::Tensor tripletLoss(const at::Tensor& embeddings, const std::vector<Triplet>& triplets)
{
    const auto rowsOf = [&](std::int64_t Triplet::*role) {
        at::Tensor rows = at::empty({std::ssize(triplets)}, at::kLong);
        for (std::size_t i = 0; i < triplets.size(); ++i)
            rows.data_ptr<std::int64_t>()[i] = triplets[i].*role;
        return embeddings.index_select(0, rows.to(embeddings.device()));
    };
    const auto length = [](const at::Tensor& vectors) { return vectors.norm(2, 1); };
    const at::Tensor anchor = rowsOf(&Triplet::anchor), neighbour = rowsOf(&Triplet::neighbour),
                     distant = rowsOf(&Triplet::distant);
    return (at::relu(length(anchor - neighbour) - length(anchor - distant) + tripletMargin) +
            normPenalty * (length(anchor) + length(neighbour) + length(distant)))
        .mean();
}

} // namespace

struct Network::Tensors {
    at::Device device = torch::cuda::is_available() ? at::kCUDA : at::kCPU;
    NetworkWeights layers; ///< For their names and shapes.
    TensorList parameters; ///< Each layer's kernel, scale and shift.
    TensorList statistics; ///< Each layer's running mean and variance.
    TensorList gradientMeans, gradientSquares;
    int steps = 0;

    TensorList shardsOf(const Matrix& images) const
    {
        return tensorOf(images.values(), {images.rows(), 1, imageSide, imageSide}, device)
            .tensor_split(device.is_cuda() ? 1 : chunkCount(images.rows(), imagesPerShard));
    }

    /// In training it normalises by the images' own statistics, and writes them to `shardStatistics`.
    at::Tensor forward(const at::Tensor& images, const TensorList& shardStatistics, bool training) const
    {
        std::size_t next = 0;
        const auto layer = [&](const at::Tensor& input) {
            const at::Tensor* own = &parameters[next * parametersPerLayer];
            const at::Tensor* moments = &shardStatistics[next * statisticsPerLayer];
            const std::int64_t stride = layers[next].stride, padding = layers[next].side / 2;
            // oneDNN 2.6 crashes in the gradient of a narrow 1 x 1 convolution with a stride.
            // At a stride of 2, a 2 x 2 kernel with zeros is the same sum.
            const at::Tensor kernel = layers[next].isShortcut() ? at::constant_pad_nd(own[0], {0, 1, 0, 1}) : own[0];
            ++next;
            return at::batch_norm(at::conv2d(input, kernel, {}, stride, padding), own[1], own[2], moments[0],
                                  moments[1], training, /*momentum=*/1, varianceEpsilon, /*cudnn_enabled=*/true);
        };
        at::Tensor features = layer(images).relu_();
        while (next < layers.size()) {
            const at::Tensor residual = layer(layer(features).relu_());
            const bool reshapes = next < layers.size() && layers[next].isShortcut();
            features = residual.add_(reshapes ? layer(features) : features).relu_();
        }
        return features.mean({2, 3});
    }

    /// AdamW (Loshchilov and Hutter 2019), spelled out so that its state is ours to store.
    void update(std::size_t i, const at::Tensor& gradient)
    {
        const at::NoGradGuard untracked;
        gradientMeans[i].lerp_(gradient, 1 - meanMemory);
        gradientSquares[i].mul_(squareMemory).addcmul_(gradient, gradient, 1 - squareMemory);
        const at::Tensor spread = (gradientSquares[i] / (1 - std::pow(squareMemory, steps))).sqrt_().add_(adamEpsilon);
        parameters[i]
            .mul_(1 - learningRate * weightDecay)
            .addcdiv_(gradientMeans[i], spread, -learningRate / (1 - std::pow(meanMemory, steps)));
    }
};

Network::Network(const TrainingState& state) : tensors_(std::make_unique<Tensors>())
{
    at::set_num_threads(1);
    Tensors& net = *tensors_;
    net.layers = state.weights;
    net.steps = state.steps;
    for (const ConvLayer& layer : state.weights) {
        const auto perOutput = [&](const std::vector<float>& values) {
            return tensorOf(values, {layer.outputs}, net.device);
        };
        net.parameters.insert(
            net.parameters.end(),
            {tensorOf(layer.kernel, {layer.outputs, layer.inputs, layer.side, layer.side}, net.device),
             perOutput(layer.scale), perOutput(layer.shift)});
        net.statistics.insert(net.statistics.end(), {perOutput(layer.mean), perOutput(layer.variance)});
    }
    for (std::size_t i = 0; i < net.parameters.size(); ++i) {
        const auto restored = [&](const std::vector<std::vector<float>>& stored) {
            return stored.empty() ? at::zeros_like(net.parameters[i])
                                  : tensorOf(stored.at(i), net.parameters[i].sizes(), net.device);
        };
        net.gradientMeans.push_back(restored(state.gradientMeans));
        net.gradientSquares.push_back(restored(state.gradientSquares));
        net.parameters[i].requires_grad_();
    }
}

Network::~Network() = default;

bool Network::usesCuda() const
{
    return tensors_->device.is_cuda();
}

double Network::learn(const TripletBatch& batch)
{
    Tensors& net = *tensors_;
    const TensorList shards = net.shardsOf(batch.images);
    const Index count = std::ssize(shards);
    std::vector<TensorList> statistics(count), gradients(count);
    TensorList outputs(count), embeddings(count);
    parallelTorch(count, [&](Index shard) {
        for (const at::Tensor& running : net.statistics)
            statistics[shard].push_back(at::zeros_like(running));
        outputs[shard] = net.forward(shards[shard], statistics[shard], true);
        embeddings[shard] = outputs[shard].detach().requires_grad_();
    });

    const at::Tensor loss = tripletLoss(at::cat(embeddings), batch.triplets);
    const TensorList slopes = torch::autograd::grad({loss}, embeddings);
    parallelTorch(count, [&](Index shard) {
        gradients[shard] = torch::autograd::grad({outputs[shard]}, net.parameters, {slopes[shard]});
    });

    const auto sumOverShards = [&](const std::vector<TensorList>& lists, Index i) {
        at::Tensor sum = lists[0][i].clone();
        for (Index shard = 1; shard < count; ++shard)
            sum.add_(lists[shard][i]);
        return sum;
    };
    ++net.steps;
    parallelTorch(std::ssize(net.parameters), [&](Index i) { net.update(i, sumOverShards(gradients, i)); });
    for (Index i = 0; i < std::ssize(net.statistics); ++i)
        net.statistics[i].lerp_(sumOverShards(statistics, i) / static_cast<double>(count), statisticsMomentum);
    return loss.item<double>();
}

Matrix Network::embed(const Matrix& images) const
{
    TensorList shards = tensors_->shardsOf(images);
    parallelTorch(std::ssize(shards), [&](Index shard) {
        const at::NoGradGuard untracked;
        shards[shard] = tensors_->forward(shards[shard], tensors_->statistics, false);
    });
    return Matrix({valuesOf(at::cat(shards)).data(), images.rows(), tensors_->layers.back().outputs});
}

TrainingState Network::state() const
{
    const Tensors& net = *tensors_;
    TrainingState result{net.layers, net.steps};
    auto parameter = net.parameters.begin(), statistic = net.statistics.begin();
    for (ConvLayer& layer : result.weights) {
        for (std::vector<float>* values : {&layer.kernel, &layer.scale, &layer.shift})
            *values = valuesOf(*parameter++);
        for (std::vector<float>* values : {&layer.mean, &layer.variance})
            *values = valuesOf(*statistic++);
    }
    for (std::size_t i = 0; i < net.parameters.size(); ++i) {
        result.gradientMeans.push_back(valuesOf(net.gradientMeans[i]));
        result.gradientSquares.push_back(valuesOf(net.gradientSquares[i]));
    }
    return result;
}

} // namespace refrain
