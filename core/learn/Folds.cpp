#include "core/learn/Folds.h"

#include "core/base/Random.h"

#include <map>

namespace refrain {

std::vector<int> stratifiedFolds(std::span<const Index> species, std::span<const Index> groups, int folds,
                                 std::uint64_t seed)
{
    std::map<Index, int> foldOfGroup;
    std::map<Index, std::vector<Index>> groupsOfSpecies; // A group with several species counts as its first.
    for (std::size_t i = 0; i < groups.size(); ++i)
        if (foldOfGroup.emplace(groups[i], neverHeldOut).second)
            groupsOfSpecies[species[i]].push_back(groups[i]);
    Random random(seed);
    int dealt = 0;
    for (auto& [name, own] : groupsOfSpecies) {
        if (own.size() < 2)
            continue;
        random.shuffle(own);
        for (const Index group : own)
            foldOfGroup[group] = dealt++ % folds;
    }
    std::vector<int> result(groups.size());
    std::ranges::transform(groups, result.begin(), [&](Index group) { return foldOfGroup[group]; });
    return result;
}

} // namespace refrain
