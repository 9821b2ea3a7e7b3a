#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// Returns the first `count` terms of each row's orthonormal DCT-II. For mel bands in dB, these are librosa's MFCCs.
Matrix cepstrum(MatrixView bandsDb, Index count);
/// Inverts cepstrum(), which gives smoothed spectra of `bands` bands.
Matrix inverseCepstrum(MatrixView terms, Index bands);

} // namespace refrain
