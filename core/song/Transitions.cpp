#include "core/song/Transitions.h"

#include <cmath>

namespace refrain {

Transitions::Transitions(std::span<const Symbols> strings)
{
    for (const Symbols& string : strings) {
        total += std::ssize(string);
        for (std::size_t i = 0; i < string.size(); ++i) {
            ++counts[string[i]];
            if (i > 0) {
                ++pairs[{string[i - 1], string[i]}];
                ++departures[string[i - 1]];
            }
        }
    }
}

Index Transitions::count(int from, int to) const
{
    const auto pair = pairs.find({from, to});
    return pair == pairs.end() ? 0 : pair->second;
}

double Transitions::probability(int from, int to) const
{
    const Index times = count(from, to);
    return times == 0 ? 0 : static_cast<double>(times) / static_cast<double>(departures.at(from));
}

double Transitions::zeroOrderBits() const
{
    return counts.empty() ? 0 : std::log2(counts.size());
}

double Transitions::firstOrderBits() const
{
    double bits = 0;
    for (const auto& [symbol, times] : counts) {
        const double share = static_cast<double>(times) / static_cast<double>(total);
        bits -= share * std::log2(share);
    }
    return bits;
}

double Transitions::secondOrderBits() const
{
    double bits = 0, all = 0;
    for (const auto& [pair, times] : pairs) {
        bits -= static_cast<double>(times) * std::log2(probability(pair.first, pair.second));
        all += static_cast<double>(times);
    }
    return all > 0 ? bits / all : 0;
}

} // namespace refrain
