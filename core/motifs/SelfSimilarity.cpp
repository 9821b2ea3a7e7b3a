#include "core/motifs/SelfSimilarity.h"

#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/motifs/Windows.h"

#include <limits>

namespace refrain {

SelfSimilarity selfSimilarity(MatrixView frames, Index windowFrames, bool silenceIsZero, Index mostCells)
{
    if (frames.rows == 0)
        return {};
    const Index perCell = chunkCount(frames.rows, mostCells);
    Matrix coarse = pooledFrames(frames, perCell);
    const Index size = coarse.rows(), radius = windowFrames / perCell / 2;
    if (!silenceIsZero)
        subtractFromFrames(coarse, pooledFrames(coarse, size).row(0));
    const Matrix products = dotRows(coarse, coarse);
    double meanEnergy = 0;
    for (Index cell = 0; cell < size; ++cell)
        meanEnergy += products(cell, cell) / static_cast<double>(size);
    const double faint = 0.02 * meanEnergy + std::numeric_limits<float>::min();

    Matrix cells = Matrix::uninitialised(size, size);
    parallelFor(size, [&](Index i) {
        for (Index j = 0; j <= i; ++j) {
            double shared = 0, energy = 0;
            for (Index k = std::max(-radius, -j); k <= std::min(radius, size - 1 - i); ++k) {
                shared += 2 * products(i + k, j + k);
                energy += products(i + k, i + k) + products(j + k, j + k) + faint;
            }
            cells(i, j) = cells(j, i) = static_cast<float>(std::max(shared / energy, 0.0));
        }
    });
    return {perCell, std::move(cells)};
}

} // namespace refrain
