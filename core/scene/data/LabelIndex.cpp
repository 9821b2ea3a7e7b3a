#include "core/scene/data/LabelIndex.h"

#include <mutex>

namespace refrain {
namespace {

/// Neighbours that were drawn by hand often overlap a little, which does not count.
bool soundTogether(const Label& earlier, const Label& later)
{
    return earlier.offsetS - later.onsetS > 0.25 * std::min(earlier.lengthS(), later.lengthS());
}

double middleHz(const Label& label)
{
    return (label.lowHz.value_or(0) + label.highHz.value_or(0)) / 2;
}

/// Gives rows to the run of overlapping labels that starts at `first`, and returns where it ends.
std::size_t stackRun(const Labels& labels, std::size_t first, LabelIndex& index)
{
    struct Row {
        const Label* last = nullptr;
        double sumHz = 0;
        double count = 0;
    };
    std::array<Row, LabelIndex::mostTiers> rows;
    int used = 0;
    std::size_t end = first;
    for (; end < labels.size(); ++end) {
        const Label& label = labels[end];
        const auto isBusy = [&](const Row& row) { return soundTogether(*row.last, label); };
        if (used > 0 && std::none_of(rows.begin(), rows.begin() + used, isBusy))
            break;
        const auto distance = [&](const Row& row) {
            return std::pair(isBusy(row), std::abs(row.sumHz / row.count - middleHz(label)));
        };
        Row* row = std::min_element(rows.data(), rows.data() + used,
                                    [&](const Row& a, const Row& b) { return distance(a) < distance(b); });
        if (used == 0 || (isBusy(*row) && used < LabelIndex::mostTiers))
            row = &rows[used++];
        *row = {row->last && row->last->offsetS > label.offsetS ? row->last : &label, row->sumHz + middleHz(label),
                row->count + 1};
        index.tiers[end].row = static_cast<std::uint8_t>(row - rows.data());
    }
    const auto order = [&](int row) { return std::pair(-rows[row].sumHz / rows[row].count, row); };
    for (std::size_t i = first; i < end && used > 1; ++i) {
        int above = 0;
        for (int other = 0; other < used; ++other)
            above += order(other) < order(index.tiers[i].row);
        index.tiers[i] = {static_cast<std::uint8_t>(above), static_cast<std::uint8_t>(used)};
    }
    index.deepest = std::max(index.deepest, used);
    return end;
}

LabelIndex indexOf(const Labels& labels)
{
    constexpr double roomyLabelS = 5; // A longer label, such as a theme, has room for its name in one row.
    LabelIndex index{std::vector<LabelIndex::Tier>(labels.size())};
    std::size_t stacked = 0;
    std::vector<double> topsHz; // Of evenly spread labels.
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const Label& label = labels[i];
        index.longestS = std::max(index.longestS, label.lengthS());
        if (label.lengthS() <= roomyLabelS)
            index.longestName = std::max(index.longestName, label.name.size());
        index.lowestHz = std::min(index.lowestHz, label.lowHz.value_or(index.lowestHz));
        index.highestHz = std::max(index.highestHz, label.highHz.value_or(0));
        index.usualTopHz = std::max(index.usualTopHz, label.lowHz.value_or(0));
        if (label.highHz && i % (1 + labels.size() / 500) == 0)
            topsHz.push_back(*label.highHz);
        if (i >= stacked && i + 1 < labels.size() && soundTogether(label, labels[i + 1]))
            stacked = stackRun(labels, i, index);
    }
    std::ranges::sort(topsHz);
    if (!topsHz.empty())
        index.usualTopHz = std::max(index.usualTopHz, topsHz[topsHz.size() * 9 / 10]);
    return index;
}

} // namespace

std::shared_ptr<const LabelIndex> LabelIndex::of(const std::shared_ptr<const Labels>& labels)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Labels>, std::shared_ptr<const LabelIndex>, std::owner_less<>> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(labels); found != known.end())
        return found->second;
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    return known[labels] = std::make_shared<const LabelIndex>(indexOf(*labels));
}

} // namespace refrain
