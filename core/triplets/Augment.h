#pragma once
// Data augmentation: random changes that keep a clip's species. All work in place, on samples at clipSampleRate.

#include "core/base/Random.h"

namespace refrain {

/// The two sets of changes of Miyaguchi et al. (2022).
enum class Recipe {
    Triplets,   ///< Section 4.2: gain, Gaussian noise, pitch shift.
    Classifier, ///< Section 4.3: gain, pitch shift, time shift, coloured noise.
};

/// Makes each change of the recipe half of the time, as in Miyaguchi et al. (2022).
void augment(std::span<float> clip, Recipe recipe, Random& random);

void applyGain(std::span<float> clip, double gainDb);
/// Adds Gaussian noise `snrDb` below the clip. Its power falls as frequency^-decay: 0 is white, 1 pink, 2 brown.
void addNoise(std::span<float> clip, double snrDb, double decay, Random& random);
/// Rotates the clip in time by this share of its length: later if it is positive, and earlier if it is negative.
void shiftTime(std::span<float> clip, double share);

} // namespace refrain
