#pragma once

#include "core/base/Matrix.h"

#include <cstdint>
#include <vector>

namespace refrain {

/// A SplitMix64 random generator. It has its own distributions, because the standard ones differ between platforms.
class Random {
public:
    /// Starts one of a seed's independent streams. Give each iteration of a parallel loop its own `stream`.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed + golden) + stream)) {}

    std::uint64_t next() { return mix(state_ += golden); }
    /// Returns a uniform number in [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// Returns a uniform integer in [0, count).
    Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }
    /// Returns a standard normal number, by the Box-Muller transform.
    double normal();
    /// Returns a stratified sample of min(count, population) ascending indices, one from each equal part of the range.
    std::vector<Index> stratifiedSample(Index population, Index count);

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
