#pragma once

#include "core/scene/data/LaneData.h"
#include "core/scene/data/Swatches.h"
#include <optional>

namespace refrain {

class UnitAudio;

/// A stretch of sound as a gallery shows it.
struct Tile {
    qint64 recording = 0;
    TimeRange stretch;
    /// The picture spans at least this long, so that the tiles of one gallery mostly share a time scale.
    double leastSpanS = 0;
    Swatch swatch;
    QString caption;
    QString figure;             ///< A short number beside the caption.
    QString details;            ///< Plain text for a tool tip.
    QString tag;                ///< Written over the top of the picture.
    std::optional<int> channel; ///< Empty for the analysed channel.

    TimeRange span() const;
};

/// Returns the spectrogram over `tile.span()` in dB above the nearby noise, on the analysis's near-logarithmic
/// frequency axis. Its brightest colour is the stretch's own loudest sound.
LaneImage thumbnail(const UnitAudio& audio, const Tile& tile);

} // namespace refrain
