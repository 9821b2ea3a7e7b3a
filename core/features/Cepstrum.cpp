#include "core/features/Cepstrum.h"

#include "core/base/Product.h"

#include <cmath>
#include <numbers>

namespace refrain {

Matrix cepstrum(MatrixView bandsDb, Index count)
{
    const auto bands = static_cast<double>(bandsDb.cols);
    Matrix cosines(std::min(count, bandsDb.cols), bandsDb.cols);
    for (Index term = 0; term < cosines.rows(); ++term) {
        const double scale = std::sqrt((term == 0 ? 1 : 2) / bands);
        for (Index band = 0; band < cosines.cols(); ++band)
            cosines(term, band) = static_cast<float>(scale * std::cos(std::numbers::pi * term * (band + 0.5) / bands));
    }
    return dotRows(bandsDb, cosines);
}

} // namespace refrain
