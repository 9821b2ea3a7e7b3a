#pragma once
// The protocol between Refrain and refrain-net. A request comes on refrain-net's standard input and its reply on
// standard output, each a header and then a serialised value. On a failure refrain-net writes one line to standard
// error and ends, as it does when its input closes.

#include <cstdint>

namespace refrain {

enum class NetRequest : std::uint32_t {
    Start, ///< A TrainingState. The reply is a bool: whether CUDA is used.
    Step,  ///< A TripletBatch. The reply is a StepResult.
    Embed, ///< A Matrix of images. The reply is a Matrix of embeddings.
    Save,  ///< Nothing. The reply is the TrainingState.
};

struct NetHeader {
    static constexpr std::uint32_t currentTag = 0x52664e01; ///< Raise it when any message changes.

    std::uint32_t tag = currentTag;
    NetRequest request = NetRequest::Start;
    std::uint64_t bytes = 0;
};

struct StepResult {
    double loss = 0;
    double workedS = 0; ///< From having the batch to having learned from it.

    void serialise(auto& a) { a(loss, workedS); }
};

} // namespace refrain
