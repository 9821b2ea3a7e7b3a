#include "core/scene/gallery/TileScales.h"

#include "core/base/Median.h"

#include <algorithm>
#include <cmath>

namespace refrain {
namespace {

bool hasOwnBand(const Box& box)
{
    return box.lowHz && box.highHz && *box.highHz > std::max(*box.lowHz, 0.0);
}

/// Widens a band outwards to the next half octaves.
TileBand roundedBand(double lowHz, double highHz)
{
    const double top = 1000 * std::exp2(std::ceil(2 * std::log2(highHz / 1000) - 0.02) / 2);
    const double nearlyNought = lowHz < top / 100 ? 0 : top / 80; // It leaves out the rumble below the sounds.
    return {lowHz < top / 16 ? nearlyNought : 1000 * std::exp2(std::floor(2 * std::log2(lowHz / 1000)) / 2), top};
}

/// Returns the band that holds all but a few of the labels, if most of them have a band.
std::optional<TileBand> usualBand(std::span<const Box* const> labels)
{
    std::vector<double> lows, highs;
    for (const Box* label : labels) {
        if (hasOwnBand(*label)) {
            lows.push_back(*label->lowHz);
            highs.push_back(*label->highHz);
        }
    }
    if (2 * lows.size() <= labels.size())
        return std::nullopt;
    const auto outliers = std::ssize(lows) / 10;
    std::nth_element(lows.begin(), lows.begin() + outliers, lows.end());
    std::nth_element(highs.begin(), highs.begin() + outliers, highs.end(), std::greater());
    return roundedBand(lows[outliers], highs[outliers]);
}

/// Returns a little over the median length.
double usualSpanS(std::span<const Box* const> labels)
{
    std::vector<double> lengthsS;
    for (const Box* label : labels)
        if (label->lengthS() > 0)
            lengthsS.push_back(label->lengthS());
    if (lengthsS.empty())
        return 1;
    return std::exp2(std::ceil(2 * std::log2(1.2 * medianOf(std::move(lengthsS)))) / 2);
}

/// Returns the band that holds both, if each still fills a fair part of its pictures.
std::optional<TileBand> sharedBand(const TileBand& a, const TileBand& b)
{
    constexpr double leastHeight = 0.3;
    const TileBand both{std::min(a.lowHz, b.lowHz), std::max(a.highHz, b.highHz)};
    const auto fills = [&](const TileBand& part) {
        return both.heightOf(part.highHz) - both.heightOf(part.lowHz) >= leastHeight;
    };
    const bool overlap = a.lowHz < b.highHz && b.lowHz < a.highHz;
    return overlap && fills(a) && fills(b) ? std::optional(both) : std::nullopt;
}

} // namespace

void TileScale::applyTo(Tile& tile, const Box& label) const
{
    tile.leastSpanS = spanS;
    tile.band = band;
    if (!band || !hasOwnBand(label))
        return;
    const double inside = std::min(band->highHz, *label.highHz) - std::max(band->lowHz, *label.lowHz);
    if (2 * inside < *label.highHz - *label.lowHz)
        tile.band = roundedBand(*label.lowHz, *label.highHz);
}

std::vector<TileScale> tileScales(std::span<const std::vector<const Box*>> groups)
{
    struct Family {
        std::optional<TileBand> band;
        std::vector<const Box*> labels;
    };
    std::vector<Family> families;
    std::vector<std::ptrdiff_t> familyOf;
    for (const std::vector<const Box*>& labels : groups) {
        const std::optional<TileBand> band = usualBand(labels);
        auto family = std::ranges::find_if(families, [&](const Family& other) {
            return band && other.band ? sharedBand(*band, *other.band).has_value() : band == other.band;
        });
        if (family == families.end())
            family = families.insert(family, {band, {}});
        else if (band && family->band)
            family->band = sharedBand(*band, *family->band);
        family->labels.insert(family->labels.end(), labels.begin(), labels.end());
        familyOf.push_back(family - families.begin());
    }
    std::vector<double> spansS(families.size());
    std::ranges::transform(families, spansS.begin(), [](const Family& family) { return usualSpanS(family.labels); });
    std::vector<TileScale> scales(groups.size());
    std::ranges::transform(familyOf, scales.begin(), [&](std::ptrdiff_t family) {
        return TileScale{families[family].band, spansS[family]};
    });
    return scales;
}

} // namespace refrain
