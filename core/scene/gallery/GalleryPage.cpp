#include "core/scene/gallery/GalleryPage.h"

#include "core/base/Parallel.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/scene/data/ViewSettings.h"
#include "core/text/Text.h"

namespace refrain {

GalleryPage GalleryPage::of(const UnitCollection& collection, std::span<const Index> indices, const UnitAudio& audio,
                            const Task& task)
{
    constexpr Index rowsOnAPage = 10;
    std::map<int, std::vector<Index>> byGroup;
    for (const Index index : indices)
        byGroup[collection.units[index].group].push_back(index);
    if (byGroup.empty())
        fail(Tr::tr("There are no units to show."));
    const Index perGroup = columns * std::max<Index>(rowsOnAPage / std::ssize(byGroup), 1);

    GalleryPage page{.colours = ViewSettings::of(collection.project).shading().map};
    for (const auto& [number, members] : byGroup) {
        if (page.sections.size() == mostGroups)
            break;
        const UnitGroup& group = collection.groups[number];
        const Index count = std::min(std::ssize(members), perGroup);
        Section& section = page.sections.emplace_back(Section{
            Tr::tr("%1 (%2 of %3)").arg(group.title(), QString::number(count), QString::number(group.members.size())),
            collection.groupSwatches[number]});
        for (const Index index : std::span(members).first(count)) {
            Tile& tile = section.tiles.emplace_back(collection.tile(index));
            tile.caption = collection.grouping == UnitCollection::ByName ? QString() : tile.caption;
        }
        section.pictures.resize(count);
        const TileScale& scale = collection.groupScales[number];
        const TileBand band = bandOfTile(audio, {.recording = section.tiles.front().recording, .band = scale.band});
        section.title +=
            Tr::tr(", %L1–%L2 Hz, %L3 s").arg(qRound(band.lowHz)).arg(qRound(band.highHz)).arg(scale.spanS, 0, 'g', 2);
    }
    audio.settings(); // Once, and not by every thread.
    parallelFor(std::ssize(page.sections), task, [&](Index s) {
        Section& section = page.sections[s];
        parallelFor(std::ssize(section.tiles), task.silent(),
                    [&](Index i) { section.pictures[i] = thumbnail(audio, section.tiles[i]); });
    });
    page.note =
        Tr::tr("Each picture shows the level above the noise, on a near-logarithmic scale, over the band and the "
               "time in its heading, or more where its unit needs it. The bar marks the unit.");
    if (byGroup.size() > mostGroups)
        page.note += ' ' + Tr::tr("These are the largest %1 of %2 groups.").arg(mostGroups).arg(byGroup.size());
    return page;
}

} // namespace refrain
