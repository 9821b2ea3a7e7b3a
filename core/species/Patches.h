#pragma once
// Small pieces of a CallPicture, of which a codebook's shapes are made.

#include "core/species/CallPicture.h"

namespace refrain {

/// The patches of one picture at one time scale. Those that hold nothing but noise, most of them, are left out.
class Patches {
public:
    static constexpr Index bands = 16;
    static constexpr Index frames = 8;
    static constexpr Index cells = bands * frames;
    /// A patch's height is its place along the frequencies.
    static constexpr Index bandsPerHeight = 2;
    static constexpr Index heights = (CallPicture::bands - bands) / bandsPerHeight + 1;

    struct Place {
        Index frame = 0;
        Index height = 0;
        float overNoiseDb = 0;
    };

    /// `pool` frames of the picture are averaged into one.
    Patches(const CallPicture& picture, Index pool);

    /// Ordered by height.
    const std::vector<Place>& places() const { return places_; }
    /// A row of `cells` levels in decibels for each place.
    Matrix cut(std::span<const Place> places) const;

private:
    Matrix levelsDb_;
    std::vector<Place> places_;
};

} // namespace refrain
