#pragma once

#include "core/triplets/NetworkSettings.h"

#include <string>

namespace refrain {

struct NetworkModel {
    NetworkSettings settings;
    std::string weights; ///< Named arrays of floats behind a checksum, which owe nothing to LibTorch.

    void archive(auto& a) { a(settings, weights); }
};

} // namespace refrain
