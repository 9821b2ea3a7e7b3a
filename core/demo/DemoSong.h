#pragma once

#include "core/base/Task.h"

#include <cstdint>
#include <string>
#include <vector>

namespace refrain {

/// About four minutes of synthetic, humpback-like song in a noisy sea: two songs of four themes, each theme a
/// repeated phrase. Its up-sweeps, down-sweeps and tones share one band.
struct DemoSong {
    struct Unit {
        double onsetS = 0;
        double offsetS = 0;
        double lowHz = 0;
        double highHz = 0;
        std::string name;
        int phrase = 0; ///< The phrase's number within the recording, from 1.
        char theme = 'A';
    };

    static constexpr int sampleRate = 16000;
    std::vector<float> samples;
    std::vector<Unit> units;

    static DemoSong synthesise(std::uint64_t seed, const Task& task = {});
};

} // namespace refrain
