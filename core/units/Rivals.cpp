#include "core/units/Rivals.h"

namespace refrain {

std::vector<bool> heardBetterElsewhere(std::span<const Unit> units, std::span<const ForegroundSettings> views)
{
    const auto hears = [&](const Unit& listener, const Unit& other) {
        return other.middleHz >= views[listener.voice].minHz && other.middleHz <= views[listener.voice].maxHz;
    };
    std::vector<bool> outdone(units.size());
    for (std::size_t i = 0; i < units.size(); ++i) {
        const Unit& a = units[i];
        for (std::size_t j = i + 1; j < units.size() && units[j].onsetS < a.offsetS; ++j) {
            const Unit& b = units[j];
            const double sharedS = std::min(a.offsetS, b.offsetS) - b.onsetS;
            if (a.voice == b.voice || 2 * sharedS < std::min(a.offsetS - a.onsetS, b.offsetS - b.onsetS))
                continue;
            const bool firstWins = std::pair(a.exampleName >= 0, a.fit) >= std::pair(b.exampleName >= 0, b.fit);
            const Unit &winner = firstWins ? a : b, &loser = firstWins ? b : a;
            if (loser.exampleName < 0 && (hears(winner, loser) || hears(loser, winner)))
                outdone[firstWins ? j : i] = true;
        }
    }
    return outdone;
}

void VoiceMerger::add(const std::vector<TypedUnit>& units)
{
    held_.insert(held_.end(), units.begin(), units.end());
}

std::vector<TypedUnit> VoiceMerger::take(double knownS, std::span<const ForegroundSettings> views)
{
    std::stable_sort(held_.begin() + taken_, held_.end(),
                     [](const TypedUnit& a, const TypedUnit& b) { return startsBefore(a.unit, b.unit); });
    std::vector<Unit> units(held_.size());
    std::ranges::transform(held_, units.begin(), &TypedUnit::unit);
    const std::vector<bool> outdone = heardBetterElsewhere(units, views);
    std::vector<TypedUnit> settled;
    for (; taken_ < std::ssize(units) && units[taken_].offsetS <= knownS; ++taken_)
        if (!outdone[taken_])
            settled.push_back(held_[taken_]);

    const double nextS = std::min(taken_ < std::ssize(units) ? units[taken_].onsetS : knownS, knownS);
    const auto waiting = held_.begin() + taken_;
    const auto stale =
        std::remove_if(held_.begin(), waiting, [&](const TypedUnit& old) { return old.unit.offsetS <= nextS; });
    taken_ = stale - held_.begin();
    held_.erase(stale, waiting);
    return settled;
}

} // namespace refrain
