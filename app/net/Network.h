#pragma once

#include "core/triplets/NetworkWeights.h"
#include "core/triplets/TripletBatch.h"

#include <memory>

namespace refrain {

/// The Tile2Vec ResNet and its optimiser on LibTorch, whose slow headers only Network.cpp reads.
class Network {
public:
    explicit Network(const TrainingState& state);
    ~Network();

    bool usesCuda() const;
    /// Takes one step of AdamW, and returns the loss before it.
    double learn(const TripletBatch& batch);
    Matrix embed(const Matrix& images) const;
    TrainingState state() const;

private:
    struct Tensors;
    std::unique_ptr<Tensors> tensors_;
};

} // namespace refrain
