#pragma once
// Matrix products on the widest vectors that the processor has. Eigen picks its instructions when it is
// compiled, which for a portable program means a quarter of this speed.

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// A set of vectors (one a row), laid out once for many products. Const methods are safe on any thread.
class PackedVectors {
public:
    explicit PackedVectors(MatrixView vectors);

    /// out[i * count + j] = points.row(i) . vectors.row(j), on the calling thread.
    void dot(MatrixView points, float* out) const;
    /// For each point, the index of the nearest vector by Euclidean distance, on the calling thread.
    /// Rounding grows with the points' squared length, so centre data that lies far from the origin.
    void nearest(MatrixView points, std::int32_t* out) const;

private:
    Index count_;
    Index padded_;
    Buffer<float> panels_;
    Buffer<float> halfSquaredLengths_;
};

/// a times the transpose of b, in parallel: the dot product of every row of a with every row of b.
Matrix dotRows(MatrixView a, MatrixView b);
Matrix transposed(MatrixView matrix);
float squaredDistance(std::span<const float> a, std::span<const float> b);

} // namespace refrain
