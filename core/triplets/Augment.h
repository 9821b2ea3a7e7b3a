#pragma once
// Random changes that leave a clip's species what it was. All work in place, on samples at clipSampleRate.

#include "core/base/Random.h"

namespace refrain {

/// The two sets of changes of Miyaguchi et al. (2022).
enum class Recipe {
    Triplets,   ///< Section 4.2: gain, Gaussian noise, pitch shift.
    Classifier, ///< Section 4.3: gain, pitch shift, time shift, coloured noise.
};

/// Makes each change of the recipe half of the time, as the paper's libraries do.
void augment(std::span<float> clip, Recipe recipe, Random& random);

void applyGain(std::span<float> clip, double gainDb);
/// Gaussian noise whose power is `snrDb` below the clip's and falls as frequency^-decay: 0 is white, 1 pink, 2 brown.
void addNoise(std::span<float> clip, double snrDb, double decay, Random& random);
/// Later by this share of the length, or earlier if it is negative. What leaves at one end comes in at the other.
void shiftTime(std::span<float> clip, double share);

} // namespace refrain
