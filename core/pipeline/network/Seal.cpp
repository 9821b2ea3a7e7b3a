#include "core/pipeline/network/Seal.h"

#include "core/base/Archive.h"

#include <xxhash.h>

namespace refrain {
namespace {

std::string checksumOf(std::string_view bytes)
{
    return toBytes(XXH3_64bits(bytes.data(), bytes.size()));
}

} // namespace

std::string sealed(std::string_view bytes)
{
    return checksumOf(bytes).append(bytes);
}

std::optional<std::string_view> unsealed(std::string_view bytes)
{
    const std::string_view contents = bytes.substr(std::min(sizeof(XXH64_hash_t), bytes.size()));
    return bytes.starts_with(checksumOf(contents)) ? std::optional(contents) : std::nullopt;
}

} // namespace refrain
