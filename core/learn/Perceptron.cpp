#include "core/learn/Perceptron.h"

#include "core/base/EigenView.h"
#include "core/base/Product.h"
#include "core/base/Random.h"

namespace refrain {
namespace {

constexpr Index hiddenUnits = 128, batchWindows = 64;

/// A layer in training, with Adam's first and second moment estimates. The last column holds the biases.
class AdamLayer {
public:
    AdamLayer(Index outputs, Index inputs, double deviation, Random& random)
        : weights_(outputs, inputs + 1), means_(outputs, inputs + 1), squares_(outputs, inputs + 1)
    {
        for (Index r = 0; r < outputs; ++r)
            for (Index c = 0; c < inputs; ++c)
                weights_(r, c) = static_cast<float>(random.uniform(-deviation, deviation) * std::sqrt(3));
    }

    /// Returns the outputs for `inputs`, whose last column must be all ones.
    Matrix forward(const Matrix& inputs) const { return transposed(dotRows(weights_, inputs)); }
    Matrix backward(const Matrix& errors) const { return dotRows(errors, transposed(weights_)); }

    void learn(const Matrix& inputs, const Matrix& errors, int step)
    {
        constexpr float rate = 0.01F, beta1 = 0.9F, beta2 = 0.999F;
        const Matrix gradients = dotRows(transposed(errors), transposed(inputs));
        const auto gradient = eigen(gradients).array();
        auto mean = eigen(means_).array(), square = eigen(squares_).array();
        mean = beta1 * mean + (1 - beta1) * gradient + 1e-20F; // Avoids slow denormal numbers.
        square = beta2 * square + (1 - beta2) * gradient.square() + 1e-20F;
        const auto steps = static_cast<float>(step);
        const float biasCorrection = std::sqrt(1 - std::pow(beta2, steps)) / (1 - std::pow(beta1, steps));
        eigen(weights_).array() -= rate * biasCorrection * mean / (square.sqrt() + 1e-8F);
    }

    DenseLayer learned() const
    {
        const Index inputs = weights_.cols() - 1;
        DenseLayer layer{Matrix(weights_.rows(), inputs), std::vector<float>(weights_.rows())};
        for (Index r = 0; r < weights_.rows(); ++r) {
            layer.weights.setRow(r, weights_.row(r).first(inputs));
            layer.biases[r] = weights_(r, inputs);
        }
        return layer;
    }

private:
    Matrix weights_;
    Matrix means_;
    Matrix squares_;
};

/// Draws from Beta(0.4, 0.4) by Jöhnk's method.
float mixupShare(Random& random)
{
    constexpr double alpha = 0.4;
    while (true) {
        const double a = std::pow(random.uniform(), 1 / alpha), b = std::pow(random.uniform(), 1 / alpha);
        if (a + b <= 1 && a + b > 0)
            return static_cast<float>(a / (a + b));
    }
}

} // namespace

std::vector<DenseLayer> fitPerceptron(const TrainingData& examples, std::uint64_t seed, const Task& task)
{
    constexpr Index epochs = 20;
    const Index count = examples.features.rows(), dims = examples.features.cols(), species = examples.targets.cols();
    const auto steps = static_cast<int>(std::max<Index>(epochs * count / batchWindows, 150));
    const Matrix weights = examples.balancedWeights();
    Random random(seed);
    AdamLayer hidden(hiddenUnits, dims, 1, random), output(species, hiddenUnits, 1 / std::sqrt(hiddenUnits), random);
    Matrix inputs(batchWindows, dims + 1, 1), activations(batchWindows, hiddenUnits + 1, 1);
    for (int step = 1; step <= steps; ++step) {
        task.progress(static_cast<double>(step) / steps);
        // Mixup blends two windows, and weights the loss against each one's targets by its share of the blend.
        Matrix totalWeights(batchWindows, species), presentWeights(batchWindows, species);
        eigen(inputs).leftCols(dims).setZero();
        for (Index i = 0; i < batchWindows; ++i) {
            const float first = mixupShare(random);
            for (const float share : {first, 1 - first}) {
                const Index source = random.below(count);
                eigen(inputs).row(i).head(dims) += share * eigen(examples.features).row(source);
                eigen(totalWeights).row(i) += share * eigen(weights).row(source);
                eigen(presentWeights).row(i) +=
                    share * eigen(weights).row(source).cwiseProduct(eigen(examples.targets).row(source));
            }
        }
        eigen(activations).leftCols(hiddenUnits) = eigen(hidden.forward(inputs).view()).cwiseMax(0);
        Matrix errors = output.forward(activations);
        for (Index i = 0; i < batchWindows; ++i)
            for (Index s = 0; s < species; ++s)
                errors(i, s) = (totalWeights(i, s) * sigmoid(errors(i, s)) - presentWeights(i, s)) / batchWindows;
        const Matrix passedBack = output.backward(errors);
        Matrix hiddenErrors(batchWindows, hiddenUnits);
        for (Index i = 0; i < batchWindows; ++i)
            for (Index unit = 0; unit < hiddenUnits; ++unit)
                hiddenErrors(i, unit) = activations(i, unit) > 0 ? passedBack(i, unit) : 0;
        output.learn(activations, errors, step);
        hidden.learn(inputs, hiddenErrors, step);
    }
    return {hidden.learned(), output.learned()};
}

} // namespace refrain
