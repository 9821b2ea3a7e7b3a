#include "core/base/Checksum.h"

#include "core/base/Serialise.h"

#include <xxhash.h>

namespace refrain {

std::uint64_t checksumOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string withChecksum(std::string_view bytes)
{
    return toBytes(checksumOf(bytes)).append(bytes);
}

std::optional<std::string_view> verifiedContents(std::string_view bytes)
{
    const std::string_view contents = bytes.substr(std::min(sizeof(std::uint64_t), bytes.size()));
    return bytes.starts_with(toBytes(checksumOf(contents))) ? std::optional(contents) : std::nullopt;
}

} // namespace refrain
