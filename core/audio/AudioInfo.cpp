#include "core/audio/AudioFile.h"

#include <algorithm>

namespace refrain {

bool AudioInfo::setTimeExpansion(int factor)
{
    const qint64 rate = qint64(sampleRate / timeExpansion) * factor;
    if (factor < 1 || factor > mostTimeExpansion || rate > highestRate)
        return false;
    sampleRate = static_cast<int>(rate);
    timeExpansion = factor;
    return true;
}

bool AudioInfo::isRecorded(double fromS, double toS) const
{
    const auto after = std::ranges::upper_bound(gaps, fromS * sampleRate, {},
                                                [](const Gap& gap) { return static_cast<double>(gap.begin); });
    return after == gaps.begin() ||
           static_cast<double>(after[-1].end) < std::min(toS * sampleRate, static_cast<double>(frames));
}

bool AudioInfo::isWithinLimits() const
{
    Index reached = 0;
    for (const Gap& gap : gaps) {
        if (gap.begin < reached || gap.end < gap.begin)
            return false;
        reached = gap.end;
    }
    return sampleRate >= lowestRate && sampleRate <= highestRate && channels >= 1 && channels <= mostChannels &&
           frames >= reached && durationS() <= mostDays * 24 * 3600.0 && soundChannel >= 1 &&
           soundChannel <= channels && timeExpansion >= 1 && timeExpansion <= mostTimeExpansion;
}

} // namespace refrain
