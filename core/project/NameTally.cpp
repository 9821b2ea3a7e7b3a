#include "core/project/NameTally.h"

#include <mutex>

namespace refrain {
namespace {

void addUse(NameUse& sum, NameUse use)
{
    sum = {sum.count + use.count, std::min(sum.firstLabel, use.firstLabel)};
}

/// A list never changes, so its tally holds for as long as it lives.
class KnownTallies {
public:
    NameTally of(const std::shared_ptr<const Labels>& labels)
    {
        std::unique_lock lock(mutex_);
        if (const auto found = tallies_.find(labels); found != tallies_.end())
            return found->second;
        lock.unlock();
        NameTally tally;
        for (const ProjectLabel& label : *labels)
            addUse(tally[label.name], {1, label.id});
        lock.lock();
        return tallies_[labels] = tally;
    }

    void forgetDeadLists()
    {
        const std::scoped_lock lock(mutex_);
        std::erase_if(tallies_, [](const auto& entry) { return entry.first.expired(); });
    }

private:
    std::mutex mutex_;
    std::map<std::weak_ptr<const Labels>, NameTally, std::owner_less<>> tallies_;
};

} // namespace

NameTally tallyNames(const ProjectState& project, const std::function<bool(const LabelSet&)>& counts)
{
    static KnownTallies known;
    known.forgetDeadLists();
    NameTally sum;
    for (const auto& [owner, labels] : project.labelLists) {
        if (!counts(*project.labelSet(owner.first)))
            continue;
        const NameTally tally = known.of(labels);
        for (auto use = tally.begin(); use != tally.end(); ++use)
            addUse(sum[use.key()], use.value());
    }
    sum.remove({});
    return sum;
}

} // namespace refrain
