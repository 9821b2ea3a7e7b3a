#pragma once
// Checksums for stored data. A flipped bit leaves a list of numbers well formed, so nothing else would detect it.

#include <cstdint>
#include <optional>
#include <string>

namespace refrain {

/// Returns the 64-bit XXH3 hash of `bytes`.
std::uint64_t checksumOf(std::string_view bytes);
/// Returns the checksum of a QByteArray or a QByteArrayView.
std::uint64_t checksumOf(const auto& bytes) requires requires
{
    bytes.constData();
}
{
    return checksumOf(std::string_view(bytes.constData(), bytes.size()));
}

/// Returns `bytes` with their checksum in front.
std::string withChecksum(std::string_view bytes);
/// Returns the bytes that were given to withChecksum(), or nothing if their checksum does not match.
std::optional<std::string_view> verifiedContents(std::string_view bytes);

} // namespace refrain
