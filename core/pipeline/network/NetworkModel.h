#pragma once

#include "core/triplets/NetworkWeights.h"

namespace refrain {

struct NetworkModel {
    NetworkSettings settings;
    std::string weights; ///< Named arrays of floats behind a checksum, in a format independent of LibTorch.

    static NetworkModel of(const NetworkSettings& settings, const NetworkWeights& layers);
    /// Decodes the weights. It is an Error if they are damaged or do not fit the settings.
    NetworkWeights layers() const;

    void serialise(auto& a) { a(settings, weights); }
};

/// Fails on settings that no network can be built or trained with.
void requireUsable(const NetworkSettings& settings);

} // namespace refrain
