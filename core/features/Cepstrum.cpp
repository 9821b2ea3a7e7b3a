#include "core/features/Cepstrum.h"

#include "core/base/Product.h"

#include <cmath>
#include <numbers>

namespace refrain {
namespace {

/// Returns the orthonormal DCT-II basis, one term per row.
Matrix cosineBasis(Index terms, Index bands)
{
    Matrix cosines(terms, bands);
    for (Index term = 0; term < terms; ++term) {
        const double scale = std::sqrt((term == 0 ? 1.0 : 2.0) / bands);
        for (Index band = 0; band < bands; ++band)
            cosines(term, band) = static_cast<float>(scale * std::cos(std::numbers::pi * term * (band + 0.5) / bands));
    }
    return cosines;
}

} // namespace

Matrix cepstrum(MatrixView bandsDb, Index count)
{
    return dotRows(bandsDb, cosineBasis(std::min(count, bandsDb.cols), bandsDb.cols));
}

Matrix inverseCepstrum(MatrixView terms, Index bands)
{
    return dotRows(terms, transposed(cosineBasis(terms.cols, bands)));
}

} // namespace refrain
