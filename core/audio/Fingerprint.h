#pragma once
// Two ways to know a recording by its content: a quick one that samples it, and a sure one that reads all of it.

#include "core/audio/AudioFile.h"

namespace refrain {

class Decoder;

/// Returns a hash of the samples in a few short windows, for lossless formats. It survives new tags and a lossless
/// conversion. Projects store it, so its constants are part of their format.
std::uint64_t fingerprintOfSamples(Decoder& decoder);
/// Returns a hash of a few short runs of the bytes from `start` on, for lossy formats, whose decoded samples differ
/// from one processor to the next.
std::uint64_t fingerprintOfBytes(const QString& path, qint64 start);

/// Returns a checksum of all of a recording's sound, which any edit changes. It reads the whole file, apart from the
/// metadata of a WAV. `info` is that of the open file.
std::uint64_t soundChecksum(const QString& path, const AudioInfo& info, const Task& task);

/// Returns a hash of `earlier` followed by `bytes`. It is never 0.
std::uint64_t extendHash(std::uint64_t earlier, std::string_view bytes);

} // namespace refrain
