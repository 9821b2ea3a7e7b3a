#pragma once

#include <QString>

#include <span>

namespace refrain {

/// Writes one channel as 16-bit WAV, clipping beyond -1 and 1. On failure the file stays as it was.
void writeWav(const QString& path, std::span<const float> samples, int sampleRate);
/// Writes a WAV that reads back as exactly these samples: with 16 bits if they fit, else with 24, else as floats.
void writeExactWav(const QString& path, std::span<const float> samples, int sampleRate);

} // namespace refrain
