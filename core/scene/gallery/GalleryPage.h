#pragma once

#include "core/base/Task.h"
#include "core/scene/data/Look.h"
#include "core/scene/gallery/UnitCollection.h"

namespace refrain {

/// A gallery as it is printed: a section per group.
struct GalleryPage {
    static constexpr int columns = 8;
    static constexpr int mostGroups = 60;

    struct Section {
        QString title;
        Swatch swatch;
        std::vector<Tile> tiles;
        std::vector<LaneImage> pictures;
    };
    std::vector<Section> sections;
    ColourMap colours = ColourMap::Magma; ///< The timeline's.
    QString note;                         ///< What the axes are, and what was left out.

    /// Lays out the first of these units in each group: one row of them, or for few groups as many rows as fill a page.
    static GalleryPage of(const UnitCollection& collection, std::span<const Index> indices, const UnitAudio& audio,
                          const Task& task);
};

} // namespace refrain
