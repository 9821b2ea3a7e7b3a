#pragma once

#include "core/audio/ResampledAudio.h"

#include <array>

namespace refrain {

struct PlaybackRequest {
    SoundSource sound;
    int channel = 1;
    double fromS = 0;
    double toS = 0;
    double speed = 1; ///< Pitch moves with it, which is what makes bats and blue whales audible.
    bool loop = false;
    double lowHz = 0;  ///< In the recording's frequencies, before any change of speed.
    double highHz = 0; ///< 0 for no limit.
};

/// A stretch of a recording as samples for a loudspeaker, block by block. Field recordings are often very quiet,
/// so it is brought to a comfortable level, and turned down at once if something louder comes.
class Playback {
public:
    Playback(const PlaybackRequest& request, int outputRate);

    /// Returns how many samples it wrote: fewer than asked only at the end.
    Index fill(std::span<float> out);
    /// Returns the time in the recording after this many samples of output.
    double timeAt(Index played) const;

private:
    struct Biquad {
        std::array<double, 3> b;
        std::array<double, 2> a;
        std::array<double, 2> state = {};
    };
    void addButterworth(double hz, bool highPass);
    void readFiltered(Index offset, std::span<float> out);

    ResampledAudio audio_; ///< At the output rate divided by the speed.
    bool loop_;
    Index first_;
    Index length_;
    Index fadeSamples_;
    Index written_ = 0;
    std::vector<Biquad> filters_;
    float gain_ = 1;
};

} // namespace refrain
