#pragma once
// Bytes behind their checksum. A flipped bit in a list of weights leaves it well formed, so nothing else would tell.

#include <optional>
#include <string>

namespace refrain {

std::string sealed(std::string_view bytes);
/// Empty if they are damaged.
std::optional<std::string_view> unsealed(std::string_view bytes);

} // namespace refrain
