#pragma once

#include <QString>

#include <span>

namespace refrain {

/// Writes one channel as 16-bit WAV, clipping beyond -1 and 1. On failure the file stays as it was.
void writeWav(const QString& path, std::span<const float> samples, int sampleRate);

} // namespace refrain
