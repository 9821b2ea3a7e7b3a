#pragma once

#include "core/base/Matrix.h"

namespace refrain {

/// The first `count` terms of each row's orthonormal DCT-II. Of mel bands in dB, these are librosa's MFCCs.
Matrix cepstrum(MatrixView bandsDb, Index count);
/// The smooth spectra that those terms stand for.
Matrix bandsOfCepstrum(MatrixView terms, Index bands);

} // namespace refrain
