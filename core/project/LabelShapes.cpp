#include "core/project/LabelShapes.h"

#include "core/text/Text.h"

namespace refrain {
namespace {

ProjectLabel joinedLabel(const Labels& parts)
{
    ProjectLabel whole = std::ranges::max(
        parts, {}, [](const Label& part) { return std::pair(!part.name.isEmpty(), part.offsetS - part.onsetS); });
    for (const Label& part : parts) {
        whole.onsetS = std::min(whole.onsetS, part.onsetS);
        whole.offsetS = std::max(whole.offsetS, part.offsetS);
        if (part.lowHz)
            whole.lowHz = std::min(whole.lowHz.value_or(*part.lowHz), *part.lowHz);
        if (part.highHz)
            whole.highHz = std::max(whole.highHz.value_or(*part.highHz), *part.highHz);
    }
    return whole;
}

} // namespace

LabelRef addLabel(Project& project, Id set, Id recording, const Label& label)
{
    LabelChange change{set, recording, {}, {ProjectLabel{label}}};
    project.edit([&] {
        if (const LabelSet* given = project.state().labelSet(set); given && given->kind == SetKind::FoundUnits)
            change.set = project.ensureSet(SetKind::Corrections);
        project.changeLabels(change);
    });
    return {shownAs(project.state(), change.set), recording, change.added.front().id};
}

std::vector<LabelRef> splitLabels(Project& project, std::span<const LabelRef> refs, std::optional<double> timeS)
{
    const std::vector<LabelRef> parts = editLabels(project, refs, [timeS](LabelChange& change) {
        for (const ProjectLabel& label : std::exchange(change.added, {})) {
            if (label.offsetS <= label.onsetS)
                continue;
            const bool holdsTime = timeS && *timeS > label.onsetS && *timeS < label.offsetS;
            const double cutS = holdsTime ? *timeS : (label.onsetS + label.offsetS) / 2;
            change.added.emplace_back(label).offsetS = cutS;
            change.added.emplace_back(label).onsetS = cutS;
            change.added.back().id = 0;
        }
    });
    std::vector<LabelRef> laterParts;
    for (std::size_t later = 1; later < parts.size(); later += 2)
        laterParts.push_back(parts[later]);
    return laterParts;
}

std::vector<LabelRef> mergeLabels(Project& project, std::vector<LabelRef> refs)
{
    if (refs.size() == 1) {
        const LabelRef only = refs.front();
        const auto list = project.state().labels(only.set, only.recording);
        if (const ProjectLabel* label = findLabel(project.state(), only); label && label != &list->back())
            refs.push_back({only.set, only.recording, std::next(label)->id});
    }
    std::vector<LabelRef> merged;
    project.edit([&] {
        merged = editLabels(project, acceptLabels(project, refs), [](LabelChange& change) {
            if (Labels parts = std::exchange(change.added, {}); parts.size() > 1) {
                change.added = {joinedLabel(parts)};
                change.removed = std::move(parts);
            }
        });
        if (merged.empty())
            fail(Tr::tr("To merge labels, select two or more of one set, or one that has another after it."));
    });
    return merged;
}

} // namespace refrain
