#pragma once
// The spectrogram from which species are told: what stands out from a window's own steady noise.

#include "core/base/Random.h"
#include "core/features/FilterBank.h"

#include <cstdint>

namespace refrain {

/// The time scale follows the upper edge, so that a bat or a whale is seen as a bird would be.
struct CallBand {
    double minHz = 100;
    double maxHz = 12'000;

    /// The band for recordings at this rate: a bird's, unless they cannot hold it or are made for ultrasound.
    static CallBand forRate(double sampleRate);
    static CallBand upTo(double maxHz);
    bool isPossible() const { return minHz >= 0 && maxHz >= std::max(2 * minHz, 20.0) && maxHz <= 500'000; }

    void serialise(auto& a) { a(minHz, maxHz); }
};

/// Levels over the noise of each band, which do not depend on the recording's gain. A byte each, so that the
/// windows of a large training set fit in memory.
struct CallPicture {
    static constexpr Index bands = 64;
    static constexpr Index leastFrames = 8; ///< To tell anything from noise.
    static constexpr float dbPerStep = 0.25F;
    /// The mean level of steady noise.
    static constexpr float noiseDb = 3.4F;

    Buffer<std::uint8_t> levels; ///< Frame after frame.
    /// How much of the window is taken by sounds, and how far they stand out. 0 where there is nothing but noise.
    float activity = 0;

    Index frames() const { return std::ssize(levels) / bands; }
    bool hasSound() const { return activity > 0; }
};

/// The same sounds from further off: weakened by a random amount, at most until the loudest just stand out, and laid
/// over `noise`, a picture of steady noise of any length.
CallPicture attenuated(const CallPicture& picture, const CallPicture& noise, Random random);

/// Makes pictures at a recording's own rate, which spares resampling. Safe to share between threads.
class CallSpectrogram {
public:
    CallSpectrogram(const CallBand& band, double sampleRate);

    /// Of a few seconds of sound, on the calling thread.
    CallPicture paint(std::span<const float> samples) const;

private:
    Stft stft_;
    FilterBank bank_;
};

} // namespace refrain
