#pragma once
// A flipped bit in a list of numbers leaves it well formed, so only a checksum can tell.

#include <cstdint>
#include <optional>
#include <string>

namespace refrain {

std::uint64_t checksumOf(std::string_view bytes);
/// Of a QByteArray or a view of one.
std::uint64_t checksumOf(const auto& bytes) requires requires
{
    bytes.constData();
}
{
    return checksumOf(std::string_view(bytes.constData(), bytes.size()));
}

/// The bytes behind their checksum.
std::string sealed(std::string_view bytes);
/// Empty if they are damaged.
std::optional<std::string_view> unsealed(std::string_view bytes);

} // namespace refrain
