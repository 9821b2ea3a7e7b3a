#include "core/labels/Box.h"

#include <algorithm>

namespace refrain {

bool shareChannelAndBand(const Box& a, const Box& b)
{
    if (a.channel && b.channel && *a.channel != *b.channel)
        return false;
    if (!a.lowHz || !a.highHz || !b.lowHz || !b.highHz)
        return true;
    // Against the narrower band, because one person boxes the fundamental and another all the harmonics.
    const double sharedHz = std::min(*a.highHz, *b.highHz) - std::max(*a.lowHz, *b.lowHz);
    return sharedHz >= std::min(*a.highHz - *a.lowHz, *b.highHz - *b.lowHz) / 2;
}

double overlap(const Box& a, const Box& b)
{
    const double sharedS = std::min(a.offsetS, b.offsetS) - std::max(a.onsetS, b.onsetS);
    const double jointS = std::max(a.offsetS, b.offsetS) - std::min(a.onsetS, b.onsetS);
    if (sharedS < 0 || !shareChannelAndBand(a, b))
        return 0;
    return jointS > 0 ? sharedS / jointS : 1;
}

} // namespace refrain
