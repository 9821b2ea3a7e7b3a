#include "core/project/LabelRows.h"

#include "core/project/LabelEdits.h"
#include "core/text/Text.h"

#include <QHash>

#include <cmath>

namespace refrain {
namespace {

std::vector<ListedLabel> matchingLabels(const ProjectState& project, const LabelQuery& query)
{
    std::vector<const LabelSet*> sets = shownSets(project);
    if (const LabelSet* only = project.labelSet(query.set); only && !isBlind(project))
        sets = {only};
    std::size_t most = 0;
    for (const auto& [owner, labels] : project.labelLists)
        most += labels->size();
    std::vector<ListedLabel> rows;
    rows.reserve(most);
    for (const Recording& recording : project.recordings) {
        if (query.recording && recording.id != query.recording)
            continue;
        const auto first = std::ssize(rows);
        for (const LabelSet* set : sets) {
            const auto added = std::ssize(rows);
            for (const auto list = project.labels(set->id, recording.id); const ProjectLabel& label : *list)
                if (query.text.isEmpty() || label.name.contains(query.text, Qt::CaseInsensitive))
                    rows.push_back({set, &recording, &label});
            std::inplace_merge(rows.begin() + first, rows.begin() + added, rows.end(),
                               [](const auto& a, const auto& b) { return a.label->onsetS < b.label->onsetS; });
        }
    }
    return rows;
}

/// Returns a number for each row that sorts as its cell does. Text is compared once for each different name, for speed.
std::vector<double> sortKeys(const std::vector<ListedLabel>& rows, LabelColumn column)
{
    std::vector<double> keys;
    keys.reserve(rows.size());
    if (column == LabelColumn::Name || column == LabelColumn::Set) {
        const auto text = [column](const ListedLabel& row) -> const QString& {
            return column == LabelColumn::Name ? row.label->name : row.set->name;
        };
        QHash<QString, double> ranks;
        for (const ListedLabel& row : rows)
            ranks[text(row)] = 0;
        QStringList texts = ranks.keys();
        std::ranges::sort(texts, naturallyBefore);
        for (int rank = 0; rank < texts.size(); ++rank)
            ranks[texts[rank]] = rank;
        for (const ListedLabel& row : rows)
            keys.push_back(ranks[text(row)]);
    } else {
        for (const ListedLabel& row : rows)
            keys.push_back(numberIn(column, *row.label).value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    return keys;
}

} // namespace

std::optional<double> numberIn(LabelColumn column, const ProjectLabel& label)
{
    switch (column) {
    case LabelColumn::Onset:
        return label.onsetS;
    case LabelColumn::Offset:
        return label.offsetS;
    case LabelColumn::Length:
        return label.offsetS - label.onsetS;
    case LabelColumn::Low:
        return label.lowHz;
    case LabelColumn::High:
        return label.highHz;
    case LabelColumn::Confidence:
        return label.confidence;
    default:
        return std::nullopt;
    }
}

std::vector<ListedLabel> listLabels(const ProjectState& project, const LabelQuery& query)
{
    std::vector<ListedLabel> rows = matchingLabels(project, query);
    if (query.sortBy == LabelColumn::Recording) {
        if (query.descending)
            std::ranges::reverse(rows);
        return rows;
    }
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(rows.size());
    for (const double key : sortKeys(rows, query.sortBy)) // Empty cells come last either way.
        order.emplace_back(std::isnan(key) ? std::numeric_limits<double>::infinity() : (query.descending ? -key : key),
                           order.size());
    std::stable_sort(order.begin(), order.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<ListedLabel> sorted;
    sorted.reserve(rows.size());
    for (const auto& [key, row] : order)
        sorted.push_back(rows[row]);
    return sorted;
}

} // namespace refrain
