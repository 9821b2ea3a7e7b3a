#pragma once
// Small pieces of a CallSpectrogram, of which a codebook's shapes are made.

#include "core/species/CallSpectrogram.h"

namespace refrain {

/// The patches of one spectrogram at one time scale. Those that hold nothing but noise, most of them, are left out.
class Patches {
public:
    static constexpr Index bands = 16;
    static constexpr Index frames = 8;
    static constexpr Index cells = bands * frames;
    /// A patch's height is its index along the frequency axis.
    static constexpr Index bandsPerHeight = 2;
    static constexpr Index heights = (CallSpectrogram::bands - bands) / bandsPerHeight + 1;

    struct Place {
        Index frame = 0;
        Index height = 0;
        float overNoiseDb = 0;
    };

    /// `pool` frames of the spectrogram are averaged into one.
    Patches(const CallSpectrogram& spectrogram, Index pool);

    /// Returns where the patches lie, in order of height.
    const std::vector<Place>& places() const { return places_; }
    /// Returns a row of `cells` levels in decibels for each position.
    Matrix cut(std::span<const Place> places) const;

private:
    Matrix levelsDb_;
    std::vector<Place> places_;
};

} // namespace refrain
