#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"
#include "core/pipeline/network/NetworkModel.h"

#include <memory>

namespace refrain {

/// Computes embeddings in one refrain-net, which it keeps running. It is safe on any thread, and calls take turns.
class NetworkEmbedder {
public:
    /// It is an Error if the weights are damaged or refrain-net is missing.
    explicit NetworkEmbedder(const NetworkModel& model, const Task& task = {});
    ~NetworkEmbedder();

    /// Each row of `images` is the values of a networkImage, and gives a row of `dimensions`.
    /// After a call that was cancelled or failed, the next one starts refrain-net again.
    Matrix embed(MatrixView images, const Task& task = {}) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace refrain
