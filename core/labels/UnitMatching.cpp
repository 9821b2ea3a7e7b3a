#include "core/labels/UnitMatching.h"

#include "core/text/Text.h"

#include <forward_list>
#include <map>
#include <numeric>

namespace refrain {
namespace {

/// Points have no overlap to measure, so each is given this length.
constexpr double pointLengthS = 0.01;
constexpr Index mostOverlaps = 20'000'000;

struct Overlap {
    int other;
    double seconds;
};

double endOf(const NamedSpan& unit)
{
    return unit.offsetS > unit.onsetS ? unit.offsetS : unit.onsetS + pointLengthS;
}

double lengthOf(const NamedSpan& unit)
{
    return endOf(unit) - unit.onsetS;
}

/// Calls visit(position, overlaps) for each of `units`.
template <class Visit>
void forOverlaps(std::span<const NamedSpan> units, std::span<const NamedSpan> others, const Task& task, Visit visit)
{
    std::forward_list<int> unfinished(others.size());
    std::iota(unfinished.begin(), unfinished.end(), 0);
    std::vector<Overlap> overlaps;
    Index total = 0;
    for (int position = 0; position < std::ssize(units); ++position) {
        task.check();
        const NamedSpan& unit = units[position];
        overlaps.clear();
        auto before = unfinished.before_begin();
        for (auto at = unfinished.begin(); at != unfinished.end() && others[*at].onsetS < endOf(unit);) {
            const NamedSpan& other = others[*at];
            if (endOf(other) <= unit.onsetS) {
                at = unfinished.erase_after(before);
            } else {
                overlaps.push_back({*at, std::min(endOf(unit), endOf(other)) - std::max(unit.onsetS, other.onsetS)});
                before = at++;
            }
        }
        total += std::ssize(overlaps);
        if (total > mostOverlaps)
            fail(Tr::tr("More than %L1 pairs of labels overlap in one recording, which is too many to compare.")
                     .arg(mostOverlaps));
        visit(position, overlaps);
    }
}

int closestFreeUnit(const NamedSpan& unit, std::span<const NamedSpan> others, const std::vector<Overlap>& overlaps,
                    const std::vector<int>& othersPartners)
{
    int closest = noPartner;
    std::pair<double, bool> best;
    for (const Overlap& overlap : overlaps) {
        const NamedSpan& other = others[overlap.other];
        const double unionS = std::max(endOf(unit), endOf(other)) - std::min(unit.onsetS, other.onsetS);
        const std::pair fit(overlap.seconds / unionS, other.name == unit.name);
        if (othersPartners[overlap.other] == noPartner && overlap.seconds >= 0.5 * unionS && fit > best) {
            best = fit;
            closest = overlap.other;
        }
    }
    return closest;
}

/// Where boxes lie over each other, several names cover a unit whole. Its partner's then comes first.
int coveringName(const NamedSpan& unit, std::span<const NamedSpan> others, const std::vector<Overlap>& overlaps,
                 int partner)
{
    std::map<int, double> coveredS;
    for (const Overlap& overlap : overlaps) {
        double& seconds = coveredS[others[overlap.other].name];
        seconds = std::min(seconds + overlap.seconds, lengthOf(unit));
    }
    int best = partner == noPartner ? noPartner : others[partner].name;
    for (const Overlap& overlap : overlaps)
        if (const int name = others[overlap.other].name; best == noPartner || coveredS[name] > coveredS[best])
            best = name;
    return best;
}

/// A piece that is matched to some other unit is a sound of its own.
bool isInPieces(int position, std::span<const NamedSpan> others, const std::vector<Overlap>& overlaps,
                const std::vector<int>& othersPartners)
{
    return std::ranges::count_if(overlaps, [&](const Overlap& overlap) {
               const int owner = othersPartners[overlap.other];
               return overlap.seconds > lengthOf(others[overlap.other]) / 2 &&
                      (owner == noPartner || owner == position);
           }) > 1;
}

} // namespace

UnitMatching matchUnits(std::span<const NamedSpan> a, std::span<const NamedSpan> b, const Task& task)
{
    UnitMatching matching;
    std::vector<int> partnersOfB(b.size(), noPartner);
    forOverlaps(a, b, task, [&](int position, const std::vector<Overlap>& overlaps) {
        const int partner = matching.partners.emplace_back(closestFreeUnit(a[position], b, overlaps, partnersOfB));
        if (partner != noPartner)
            partnersOfB[partner] = position;
    });
    forOverlaps(a, b, task, [&](int position, const std::vector<Overlap>& overlaps) {
        matching.coveringNames.push_back(coveringName(a[position], b, overlaps, matching.partners[position]));
        matching.splits += isInPieces(position, b, overlaps, partnersOfB);
    });
    forOverlaps(b, a, task, [&](int position, const std::vector<Overlap>& overlaps) {
        matching.merges += isInPieces(position, a, overlaps, matching.partners);
        if (overlaps.empty())
            matching.extras.push_back(position);
    });
    return matching;
}

} // namespace refrain
