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

double endOf(const Box& unit)
{
    return unit.offsetS > unit.onsetS ? unit.offsetS : unit.onsetS + pointLengthS;
}

Box withLength(Box unit)
{
    unit.offsetS = endOf(unit);
    return unit;
}

double lengthOf(const Box& unit)
{
    return endOf(unit) - unit.onsetS;
}

/// Calls visit(index, overlaps) for each of `units`, with those of `others` that touch it.
template <class Visit>
void forOverlaps(std::span<const NumberedBox> units, std::span<const NumberedBox> others, const Task& task, Visit visit)
{
    std::forward_list<int> unfinished(others.size());
    std::iota(unfinished.begin(), unfinished.end(), 0);
    std::vector<Overlap> overlaps;
    Index total = 0;
    for (int index = 0; index < std::ssize(units); ++index) {
        task.check();
        const NumberedBox& unit = units[index];
        overlaps.clear();
        auto before = unfinished.before_begin();
        for (auto at = unfinished.begin(); at != unfinished.end() && others[*at].onsetS < endOf(unit);) {
            const NumberedBox& other = others[*at];
            if (endOf(other) <= unit.onsetS) {
                at = unfinished.erase_after(before);
            } else {
                if (shareChannelAndBand(unit, other))
                    overlaps.push_back(
                        {*at, std::min(endOf(unit), endOf(other)) - std::max(unit.onsetS, other.onsetS)});
                ++total;
                before = at++;
            }
        }
        if (total > mostOverlaps)
            fail(Tr::tr("More than %L1 pairs of labels overlap in one recording, which is too many to compare.")
                     .arg(mostOverlaps));
        visit(index, overlaps);
    }
}

int closestFreeUnit(const NumberedBox& unit, std::span<const NumberedBox> others, const std::vector<Overlap>& overlaps,
                    const std::vector<int>& othersPartners)
{
    int closest = noPartner;
    std::pair<double, bool> best;
    const Box box = withLength(unit);
    for (const Overlap& touching : overlaps) {
        const Box other = withLength(others[touching.other]);
        const std::pair fit(overlap(box, other) * bandOverlap(box, other), others[touching.other].name == unit.name);
        if (othersPartners[touching.other] == noPartner && isSameSound(box, other) &&
            (closest == noPartner || fit > best)) {
            best = fit;
            closest = touching.other;
        }
    }
    return closest;
}

/// Returns the name that covers most of a unit. Where several cover it equally, its partner's name wins.
int coveringName(const NumberedBox& unit, std::span<const NumberedBox> others, const std::vector<Overlap>& overlaps,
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

/// Whether a unit holds several of the others. One that is matched to another unit does not count.
bool isInPieces(int index, std::span<const NumberedBox> others, const std::vector<Overlap>& overlaps,
                const std::vector<int>& othersPartners)
{
    return std::ranges::count_if(overlaps, [&](const Overlap& overlap) {
               const int owner = othersPartners[overlap.other];
               return overlap.seconds > lengthOf(others[overlap.other]) / 2 && (owner == noPartner || owner == index);
           }) > 1;
}

} // namespace

double bandOverlap(const Box& a, const Box& b)
{
    if (!a.lowHz || !a.highHz || !b.lowHz || !b.highHz)
        return 1;
    const double sharedHz = std::min(*a.highHz, *b.highHz) - std::max(*a.lowHz, *b.lowHz);
    const double jointHz = std::max(*a.highHz, *b.highHz) - std::min(*a.lowHz, *b.lowHz);
    return jointHz > 0 ? std::max(sharedHz, 0.0) / jointHz : 1;
}

void visitTouching(std::span<const NumberedBox> a, std::span<const NumberedBox> b,
                   const std::function<void(int, int)>& visit)
{
    forOverlaps(a, b, {}, [&](int index, const std::vector<Overlap>& overlaps) {
        for (const Overlap& touching : overlaps)
            visit(index, touching.other);
    });
}

std::vector<int> findPartners(std::span<const NumberedBox> a, std::span<const NumberedBox> b, const Task& task)
{
    std::vector<int> partners, partnersOfB(b.size(), noPartner);
    forOverlaps(a, b, task, [&](int index, const std::vector<Overlap>& overlaps) {
        if (partners.emplace_back(closestFreeUnit(a[index], b, overlaps, partnersOfB)) != noPartner)
            partnersOfB[partners.back()] = index;
    });
    return partners;
}

UnitMatching matchUnits(std::span<const NumberedBox> a, std::span<const NumberedBox> b, const Task& task)
{
    UnitMatching matching{findPartners(a, b, task)};
    std::vector<int> partnersOfB(b.size(), noPartner);
    for (int index = 0; index < std::ssize(a); ++index)
        if (matching.partners[index] != noPartner)
            partnersOfB[matching.partners[index]] = index;
    forOverlaps(a, b, task, [&](int index, const std::vector<Overlap>& overlaps) {
        matching.coveringNames.push_back(coveringName(a[index], b, overlaps, matching.partners[index]));
        matching.splits += isInPieces(index, b, overlaps, partnersOfB);
    });
    forOverlaps(b, a, task, [&](int index, const std::vector<Overlap>& overlaps) {
        matching.merges += isInPieces(index, a, overlaps, matching.partners);
        if (overlaps.empty())
            matching.extras.push_back(index);
    });
    return matching;
}

} // namespace refrain
