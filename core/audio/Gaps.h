#pragma once
// Recorders that leave time out of a file: a triggered AudioMoth, and a HARP on a duty cycle. Private to core/audio.

#include "core/audio/Decoder.h"

namespace refrain {

/// Puts the stored sound at its true times, and notes the gaps in its info. Any other recording is returned as it is.
/// A recording that is `known` keeps the gaps that it had, even none, so that its labels keep their places.
std::unique_ptr<Decoder> restoreGaps(std::unique_ptr<Decoder> stored, const QString& path,
                                     const std::optional<AudioInfo>& known);

} // namespace refrain
