#include "core/features/NoiseFloor.h"

#include <limits>

namespace refrain {
namespace {

/// The last values of every column in rising order. Without branches, so that columns share vector instructions.
class SortedColumns {
public:
    SortedColumns(Index size, Index cols) : sorted_(size + 2, cols, infinity), kept_(size + 1, cols, -infinity) {}

    std::span<const float> ranked(Index rank) const { return sorted_.row(rank); }

    /// A window that is not yet full holds infinity in its free places.
    void replace(const float* leaving, const float* entering)
    {
        const Index cols = sorted_.cols();
        for (Index rank = 0; rank + 1 < kept_.rows(); ++rank) {
            float* here = sorted_.row(rank).data();
            const float* above = here + cols;
            const float* keptBelow = kept_.row(rank).data();
            float* keptHere = kept_.row(rank + 1).data();
            for (Index c = 0; c < cols; ++c) {
                const float own = here[c], next = above[c];
                keptHere[c] = own < leaving[c] ? own : next;
            }
            for (Index c = 0; c < cols; ++c)
                here[c] = std::min(std::max(entering[c], keptBelow[c]), keptHere[c]);
        }
    }

    static constexpr float infinity = std::numeric_limits<float>::infinity();

private:
    Matrix sorted_;
    Matrix kept_; ///< The values that stay, one row down, under a row of minus infinity.
};

Matrix windowQuantiles(MatrixView levels, Index window, Index rank)
{
    Matrix quantiles = Matrix::uninitialised(levels.rows - window + 1, levels.cols);
    SortedColumns sorted(window, levels.cols);
    const Matrix vacant(1, levels.cols, SortedColumns::infinity);
    for (Index row = 0; row < levels.rows; ++row) {
        sorted.replace(row < window ? vacant.data() : levels.row(row - window).data(), levels.row(row).data());
        if (row + 1 >= window)
            quantiles.setRow(row + 1 - window, sorted.ranked(rank));
    }
    return quantiles;
}

} // namespace

Matrix noiseFloor(MatrixView levels, Index windowRows, double quantile)
{
    if (levels.rows == 0)
        return Matrix(levels);
    const Index window = std::clamp<Index>(windowRows, 1, levels.rows);
    const auto rank = static_cast<Index>(static_cast<double>(window - 1) * std::min(quantile, 0.5));
    const Matrix quantiles = windowQuantiles(levels, window, rank);

    // A window's quantile says nothing about the `rank` rows at either end, which may all lie below it.
    Matrix floor(levels.rows, levels.cols, -SortedColumns::infinity);
    const Index lastStart = quantiles.rows() - 1;
    for (Index row = 0; row < levels.rows; ++row) {
        float* highest = floor.row(row).data();
        const Index last = std::clamp<Index>(row - rank, 0, lastStart);
        for (Index start = std::clamp<Index>(row - window + 1 + rank, 0, lastStart); start <= last; ++start) {
            const float* candidate = quantiles.row(start).data();
            for (Index c = 0; c < levels.cols; ++c)
                highest[c] = std::max(highest[c], candidate[c]);
        }
    }
    return floor;
}

} // namespace refrain
