#include "core/project/Corrections.h"

#include <algorithm>

namespace refrain {
namespace {

/// Beyond this ratio of lengths, a box says something else about a unit, such as which phrase it is in.
constexpr double mostLengthRatio = 4;

} // namespace

const ProjectLabel* answerTo(const Box& unit, const Labels& corrections)
{
    if (const ProjectLabel* same = sameSoundIn(corrections, unit))
        return same;
    const double earliestS = unit.onsetS - mostLengthRatio * unit.lengthS();
    for (auto other = std::ranges::lower_bound(corrections, earliestS, {}, &ProjectLabel::onsetS);
         other != corrections.end() && other->onsetS < unit.offsetS; ++other) {
        const double sharedS = std::min(unit.offsetS, other->offsetS) - std::max(unit.onsetS, other->onsetS);
        const auto [shorterS, longerS] = std::minmax({unit.lengthS(), other->lengthS()});
        if (2 * sharedS >= shorterS && longerS <= mostLengthRatio * shorterS && shareChannelAndBand(unit, *other))
            return &*other;
    }
    return nullptr;
}

bool shapesFoundUnits(SetKind kind)
{
    return kind >= SetKind::FoundUnits && kind <= SetKind::Rejections;
}

void updateFoundUnits(ProjectState& project, Id recording)
{
    const LabelSet* found = project.labelSet(SetKind::FoundUnits);
    if (!found)
        return;
    auto units = project.labels(SetKind::ModelOutput, recording);
    const auto corrections = project.labels(SetKind::Corrections, recording);
    const auto rejections = project.labels(SetKind::Rejections, recording);
    if (!corrections->empty() || !rejections->empty()) {
        Labels merged;
        merged.reserve(units->size() + corrections->size());
        auto next = corrections->begin();
        const auto takeCorrection = [&] { merged.emplace_back(*next++).isCorrection = true; };
        for (const ProjectLabel& unit : *units) {
            while (next != corrections->end() && startsEarlier(*next, unit))
                takeCorrection();
            if (!answerTo(unit, *corrections) && !sameSoundIn(*rejections, unit))
                merged.push_back(unit);
        }
        while (next != corrections->end())
            takeCorrection();
        units = std::make_shared<const Labels>(std::move(merged));
    }
    if (units->empty())
        project.labelLists.erase({found->id, recording});
    else
        project.labelLists[{found->id, recording}] = std::move(units);
}

void updateFoundUnits(ProjectState& project)
{
    for (const Recording& recording : project.recordings)
        updateFoundUnits(project, recording.id);
}

Labels rejectedSounds(const ProjectState& project, Id recording)
{
    const Labels& corrections = *project.labels(SetKind::Corrections, recording);
    Labels rejected;
    std::vector<const ProjectLabel*> begun;
    auto next = corrections.begin();
    for (const ProjectLabel& rejection : *project.labels(SetKind::Rejections, recording)) {
        for (; next != corrections.end() && next->onsetS < rejection.offsetS; ++next)
            begun.push_back(&*next);
        std::erase_if(begun, [&](const ProjectLabel* correction) { return correction->offsetS <= rejection.onsetS; });
        // A unit that was split or merged into very different lengths is rejected too, but it is still song.
        const auto covers = [&](const ProjectLabel* correction) {
            const double sharedS =
                std::min(rejection.offsetS, correction->offsetS) - std::max(rejection.onsetS, correction->onsetS);
            return 2 * sharedS >= std::min(rejection.lengthS(), correction->lengthS()) &&
                   shareChannelAndBand(rejection, *correction);
        };
        if (std::ranges::none_of(begun, covers))
            rejected.push_back(rejection);
    }
    return rejected;
}

CorrectionCounts countCorrections(const ProjectState& project)
{
    CorrectionCounts counts;
    for (const Recording& recording : project.recordings) {
        const Labels& units = *project.labels(SetKind::ModelOutput, recording.id);
        const Labels& corrections = *project.labels(SetKind::Corrections, recording.id);
        for (const ProjectLabel& correction : corrections) {
            const ProjectLabel* unit = answerTo(correction, units);
            if (!unit)
                ++counts.added;
            else if (static_cast<const Box&>(*unit) != correction)
                ++counts.reshaped;
            else
                ++(unit->name == correction.name ? counts.accepted : counts.renamed);
        }
        const Labels rejected = rejectedSounds(project, recording.id);
        counts.removed += std::ranges::count_if(
            units, [&](const Box& unit) { return sameSoundIn(rejected, unit) && !answerTo(unit, corrections); });
    }
    return counts;
}

} // namespace refrain
