#include "core/features/AnimalMask.h"

#include "core/base/Parallel.h"
#include "core/features/MaskNetwork.h"

namespace refrain {

Matrix animalProbabilities(const Foreground& foreground, Index begin, Index end)
{
    using namespace mask;
    static constexpr std::array<float, weightCount> weights{
#include "core/features/AnimalMaskWeights.inc"
    };
    constexpr Index chunkRows = 256; // Two layers of this size stay in the processor's cache.
    const Index allRows = chunkCount(foreground.aboveNoiseDb.rows(), patchFrames);
    const Index endRow = chunkCount(end, patchFrames), bands = foreground.aboveNoiseDb.cols();
    Matrix result = Matrix::uninitialised(end - begin, bands);
    for (Index first = begin / patchFrames; first < endRow; first += chunkRows) {
        const Index last = std::min(first + chunkRows, endRow), top = std::max<Index>(first - reach, 0);
        const Index rows = std::min(last + reach, allRows) - top;
        Patches values = input(foreground, top, rows), next(rows, values.columns());
        Index around = reach;
        for (Index i = 0; i < std::ssize(layers); ++i) {
            around -= layers[i].rows;
            applyLayer(values, layers[i], &weights[i * layerSize], std::max<Index>(first - top - around, 0),
                       std::min(last - top + around, rows), next);
            std::swap(values, next);
        }
        for (Index row = first; row < last; ++row) {
            const Index from = std::max(row * patchFrames, begin) - begin;
            for (Index band = 0; band < bands; ++band)
                result(from, band) = probability(values.at(row - top, band / patchBands), band % patchBands, weights);
            for (Index frame = from + 1; frame < std::min((row + 1) * patchFrames, end) - begin; ++frame)
                result.setRow(frame, result.row(from));
        }
    }
    return result;
}

} // namespace refrain
