#include "core/pipeline/units/MeasuredLabels.h"

#include "core/base/Parallel.h"
#include "core/pipeline/units/UnitMeter.h"

namespace refrain {

const MeasuredLabels::Entry* MeasuredLabels::find(const ProjectLabel& label) const
{
    const auto found = std::ranges::lower_bound(entries_, label.id, {}, &Keyed::first);
    const bool known = found != entries_.end() && found->first == label.id && found->second->box == label;
    return known ? found->second.get() : nullptr;
}

std::optional<double> MeasuredLabels::value(const ProjectLabel& label, int column) const
{
    const Entry* entry = find(label);
    if (!entry || std::isnan(entry->values[column]))
        return std::nullopt;
    return entry->values[column];
}

QStringList MeasuredLabels::measure(std::span<const ListedLabel> rows, const UnitAudio& audio, const Task& task,
                                    const std::function<void()>& onPart)
{
    std::vector<ListedLabel> missing;
    std::ranges::copy_if(rows, std::back_inserter(missing), [&](const ListedLabel& row) { return !find(*row.label); });
    if (missing.empty())
        return {};
    const UnitMeter meter(audio);
    std::mutex mutex;
    QMap<Id, QString> problems;
    const auto share = [&](Index done) { return static_cast<double>(done) / static_cast<double>(missing.size()); };
    // The first part is small, so that the rows in view fill at once.
    for (Index done = 0, part = 64; done < std::ssize(missing); done += part, part = std::min<Index>(4 * part, 4096)) {
        // What is kept is allocated first. Among the short-lived spectra, it would pin many times its size of the heap.
        const Index count = std::min(part, std::ssize(missing) - done);
        const auto block = std::make_shared<std::vector<Entry>>(
            count, Entry{{}, std::vector(measureColumns().size(), std::numeric_limits<double>::quiet_NaN())});
        std::vector<Keyed> fresh(count);
        parallelFor(count, task.part(share(done), share(done + count)), [&](Index i) {
            const ListedLabel& row = missing[done + i];
            Entry& entry = (*block)[i];
            entry.box = static_cast<const Box&>(*row.label);
            fresh[i] = {row.label->id, {block, &entry}};
            try {
                std::ranges::copy(meter.measure(row.recording->id, *row.label, task.silent()).values(),
                                  entry.values.begin());
            } catch (const Error& error) {
                const std::scoped_lock lock(mutex);
                problems[row.recording->id] = error.what();
            }
        });
        std::ranges::sort(fresh, {}, &Keyed::first);
        std::vector<Keyed> merged;
        std::set_union(fresh.begin(), fresh.end(), entries_.begin(), entries_.end(), std::back_inserter(merged),
                       [](const Keyed& a, const Keyed& b) { return a.first < b.first; });
        entries_ = std::move(merged);
        onPart();
    }
    return problems.values();
}

} // namespace refrain
