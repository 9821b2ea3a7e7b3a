#pragma once

#include "core/base/Matrix.h"

#include <functional>

namespace refrain {

/// One channel of sound, in memory or on disk, so that the maths need not hold a long recording whole.
struct Samples {
    Index length = 0;
    /// Samples [first, end), which lie inside the signal, perhaps placed in `scratch`. Safe on any thread.
    std::function<std::span<const float>(Index first, Index end, Buffer<float>& scratch)> read;

    /// The caller keeps `all` alive.
    static Samples of(std::span<const float> all)
    {
        return {std::ssize(all),
                [all](Index first, Index end, Buffer<float>&) { return all.subspan(first, end - first); }};
    }
};

} // namespace refrain
