#include "core/pipeline/labels/Consensus.h"

#include "core/labels/UnitMatching.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"

#include <QJsonArray>
#include <QSet>

namespace refrain {
namespace {

constexpr auto settlingSetting = "settling";

struct SetComparison {
    Labels agreed;
    std::vector<Disagreement> disagreements;
};

std::vector<NamedSpan> unnamedSpans(const Labels& labels)
{
    std::vector<NamedSpan> spans;
    for (const Label& label : labels)
        spans.push_back({label.onsetS, label.offsetS, 0, static_cast<int>(spans.size())});
    return spans;
}

ProjectLabel meanLabel(const Label& a, const Label& b)
{
    const auto mean = [](std::optional<double> x, std::optional<double> y) {
        return x && y ? std::optional((*x + *y) / 2) : (x ? x : y);
    };
    return {{(a.onsetS + b.onsetS) / 2, (a.offsetS + b.offsetS) / 2, a.name, mean(a.lowHz, b.lowHz),
             mean(a.highHz, b.highHz)}};
}

/// Unmatched labels that overlap are one question, as where one set splits what the other keeps whole.
void groupOverlaps(std::vector<Disagreement> singles, std::vector<Disagreement>& groups)
{
    std::ranges::stable_sort(singles, {}, &Disagreement::onsetS);
    Disagreement* open = nullptr;
    for (Disagreement& single : singles) {
        if (!open || single.onsetS >= open->offsetS) {
            open = &groups.emplace_back(std::move(single));
            continue;
        }
        open->offsetS = std::max(open->offsetS, single.offsetS);
        std::ranges::move(single.first, std::back_inserter(open->first));
        std::ranges::move(single.second, std::back_inserter(open->second));
    }
}

SetComparison compareSets(const ProjectState& project, Id first, Id second, Id recording)
{
    const Labels &a = *project.labels(first, recording), &b = *project.labels(second, recording);
    SetComparison result;
    if (a.empty() || b.empty())
        return result;
    const std::vector<int> partners = matchUnits(unnamedSpans(a), unnamedSpans(b), {}).partners;
    std::vector<bool> matched(b.size());
    std::vector<Disagreement> singles;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (partners[i] == noPartner) {
            singles.push_back({recording, a[i].onsetS, a[i].offsetS, {a[i]}, {}});
            continue;
        }
        const ProjectLabel& partner = b[partners[i]];
        matched[partners[i]] = true;
        if (partner.name == a[i].name)
            result.agreed.push_back(meanLabel(a[i], partner));
        else
            result.disagreements.push_back({recording,
                                            std::min(a[i].onsetS, partner.onsetS),
                                            std::max(a[i].offsetS, partner.offsetS),
                                            {a[i]},
                                            {partner}});
    }
    for (std::size_t i = 0; i < b.size(); ++i)
        if (!matched[i])
            singles.push_back({recording, b[i].onsetS, b[i].offsetS, {}, {b[i]}});
    groupOverlaps(std::move(singles), result.disagreements);
    std::ranges::stable_sort(result.disagreements, {}, &Disagreement::onsetS);
    return result;
}

} // namespace

void startSettling(Project& project, Id first, Id second)
{
    const ProjectState before = project.state();
    if (first == second)
        fail(Tr::tr("Choose two different label sets."));
    if (std::ranges::all_of(before.recordings, [&](const Recording& recording) {
            return before.labels(first, recording.id)->empty() || before.labels(second, recording.id)->empty();
        }))
        fail(Tr::tr("No recording has labels from both sets."));
    project.edit([&] {
        const Id consensus = project.put(LabelSet{.name = before.unusedSetName(Tr::tr("Consensus"))});
        for (const Recording& recording : before.recordings)
            if (LabelChange change{
                    consensus, recording.id, {}, compareSets(before, first, second, recording.id).agreed};
                !change.added.empty())
                project.changeLabels(change);
        setActiveSet(project, consensus);
        project.setSetting(settlingSetting,
                           QJsonObject{{"first", first}, {"second", second}, {"consensus", consensus}});
    });
}

std::optional<ConsensusSets> settling(const ProjectState& project)
{
    const QJsonValue stored = project.settings[settlingSetting];
    const ConsensusSets sets{stored["first"].toInteger(), stored["second"].toInteger(),
                             stored["consensus"].toInteger()};
    if (project.labelSet(sets.first) && project.labelSet(sets.second) && project.labelSet(sets.consensus))
        return sets;
    return std::nullopt;
}

std::vector<const Disagreement*> Disagreements::openIn(const ProjectState& project)
{
    const std::optional<ConsensusSets> sets = settling(project);
    if (!sets)
        return {};
    QSet<Id> settled;
    for (const QJsonArray ids = project.settings[settlingSetting]["settled"].toArray(); const auto& id : ids)
        settled << id.toInteger();
    std::vector<std::shared_ptr<const Labels>> lists;
    for (const Recording& recording : project.recordings)
        for (const Id set : {sets->first, sets->second})
            lists.push_back(project.labels(set, recording.id));
    if (lists != matchedLists_) {
        std::vector<Disagreement> all;
        for (const Recording& recording : project.recordings) {
            SetComparison found = compareSets(project, sets->first, sets->second, recording.id);
            std::ranges::move(found.disagreements, std::back_inserter(all));
        }
        all_ = std::move(all);
        matchedLists_ = std::move(lists);
    }
    std::vector<const Disagreement*> open;
    for (const Disagreement& disagreement : all_)
        if (!settled.contains(disagreement.id()))
            open.push_back(&disagreement);
    return open;
}

void settle(Project& project, const Disagreement& disagreement, Verdict verdict)
{
    const std::optional<ConsensusSets> sets = settling(project.state());
    if (!sets)
        return;
    LabelChange change{sets->consensus, disagreement.recording};
    const auto known = project.state().labels(change.set, change.recording);
    if (verdict != Verdict::Neither) {
        for (const Label& label : verdict == Verdict::First ? disagreement.first : disagreement.second) {
            change.added.push_back({{label.onsetS, label.offsetS, label.name, label.lowHz, label.highHz}});
            if (const ProjectLabel* same = sameSoundIn(*known, label); same && same->name == label.name)
                change.added.pop_back();
        }
    }
    QJsonObject stored = project.state().settings[settlingSetting].toObject();
    stored["settled"] = stored["settled"].toArray() << disagreement.id();
    project.edit([&] {
        project.changeLabels(change);
        project.setSetting(settlingSetting, stored);
    });
}

} // namespace refrain
