#pragma once
// Matrix products that choose their SIMD instructions at run time. Eigen chooses at compile time, which in a portable
// build gives a quarter of this speed.

#include "core/base/Matrix.h"

#include <cstdint>

namespace refrain {

/// A set of vectors, one per row, packed once for use in many products. Const methods are thread-safe.
class PackedVectors {
public:
    explicit PackedVectors(MatrixView vectors);

    /// Writes out[i * vectors.rows + j] = dot(points.row(i), vectors.row(j)), on the calling thread.
    void dot(MatrixView points, float* out) const;
    /// Writes the index of the vector nearest to each point by Euclidean distance, on the calling thread. Rounding
    /// error grows with a point's squared length, so centre data that lies far from the origin.
    void nearest(MatrixView points, std::int32_t* out) const;

private:
    Index count_;
    Index padded_;
    Buffer<float> panels_;
    Buffer<float> halfSquaredLengths_;
};

/// Returns a * transposed(b), the dot product of every row of `a` with every row of `b`, computed in parallel.
Matrix dotRows(MatrixView a, MatrixView b);
Matrix transposed(MatrixView matrix);
float squaredDistance(std::span<const float> a, std::span<const float> b);

} // namespace refrain
