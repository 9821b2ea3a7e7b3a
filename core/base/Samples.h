#pragma once

#include "core/base/Matrix.h"

#include <functional>

namespace refrain {

/// Random access to one channel of sound, in memory or on disk, so that a long recording is never held whole.
struct Samples {
    Index length = 0;
    /// Returns samples [first, end), which must exist and may be stored in `scratch`. It is thread-safe.
    std::function<std::span<const float>(Index first, Index end, Buffer<float>& scratch)> read;

    /// Wraps samples in memory, which must outlive the result.
    static Samples of(std::span<const float> all)
    {
        return {std::ssize(all),
                [all](Index first, Index end, Buffer<float>&) { return all.subspan(first, end - first); }};
    }
};

} // namespace refrain
