#pragma once

#include "core/base/Matrix.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// SplitMix64. The standard library's distributions differ between platforms, so these are spelled out.
class Random {
public:
    /// Each `stream` of one seed is independent: give every parallel piece its own.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed + golden) + stream)) {}

    std::uint64_t next() { return mix(state_ += golden); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// In [0, count).
    Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }
    /// Mean 0, deviation 1.
    double normal();
    /// min(count, population) different indices in rising order, one from each equal stretch of the population.
    std::vector<Index> evenSample(Index population, Index count);

    template <class Items>
    void shuffle(Items& items)
    {
        for (Index i = std::ssize(items); i > 1; --i)
            std::swap(items[i - 1], items[below(i)]);
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }
    std::uint64_t state_;
};

} // namespace refrain
