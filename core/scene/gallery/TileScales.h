#pragma once

#include "core/labels/Box.h"
#include "core/scene/gallery/Thumbnail.h"

#include <span>

namespace refrain {

/// The band and the time that the pictures of like sounds share, so that they can be compared by eye.
struct TileScale {
    std::optional<TileBand> band; ///< Empty for labels without a band.
    double spanS = 1;

    /// Puts a label's tile on this scale. A label that lies mostly outside the band gets its own.
    void applyTo(Tile& tile, const Box& label) const;
};

/// Returns a scale for each group of labels. Groups that lie in much the same band share one scale. The scales move in
/// steps so coarse that an edit seldom changes every picture.
std::vector<TileScale> tileScales(std::span<const std::vector<const Box*>> groups);

} // namespace refrain
