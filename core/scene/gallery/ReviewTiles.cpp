#include "core/scene/gallery/ReviewTiles.h"

#include "core/project/LabelEdits.h"
#include "core/scene/gallery/TileScales.h"
#include "core/text/Text.h"

#include <QLocale>

namespace refrain {

ReviewTiles ReviewTiles::of(const ProjectState& project, const Swatches& swatches, const LabelRef& proposal)
{
    constexpr std::ptrdiff_t mostExamples = 24;
    struct Namesake {
        Id recording;
        const ProjectLabel* label;
        bool byPerson;
    };
    const ProjectLabel& asked = *findLabel(project, proposal);
    std::vector<Namesake> namesakes;
    for (const LabelSet* set : shownSets(project)) {
        if (set->holdsProposals() && set->id != proposal.set)
            continue;
        for (const Recording& recording : project.recordings)
            for (const ProjectLabel& label : *project.labels(set->id, recording.id))
                if (label.name == asked.name && !(recording.id == proposal.recording && isSameSound(label, asked)))
                    namesakes.push_back({recording.id, &label, !set->holdsProposals() || label.isCorrection});
    }
    const auto kept = namesakes.begin() + std::min(std::ssize(namesakes), mostExamples);
    std::partial_sort(namesakes.begin(), kept, namesakes.end(), [](const Namesake& a, const Namesake& b) {
        return std::tuple(!a.byPerson, -a.label->confidence.value_or(1), a.recording, a.label->onsetS) <
               std::tuple(!b.byPerson, -b.label->confidence.value_or(1), b.recording, b.label->onsetS);
    });
    namesakes.erase(kept, namesakes.end());

    std::vector<const Box*> boxes{&asked};
    for (const Namesake& namesake : namesakes)
        boxes.push_back(namesake.label);
    TileScale scale = tileScales({&boxes, 1}).front();
    scale.spanS = std::max(scale.spanS, 1.15 * asked.lengthS());
    const auto tileOf = [&](const Namesake& sound) {
        const ProjectLabel& label = *sound.label;
        Tile tile{.recording = sound.recording,
                  .stretch = {label.onsetS, label.offsetS},
                  .swatch = swatches.ofName(label.name),
                  .caption = (sound.byPerson ? "✓ " : "") + label.name.simplified(),
                  .channel = label.channel};
        if (label.confidence && !sound.byPerson)
            tile.figure = Tr::tr("%1%").arg(qRound(100 * *label.confidence));
        tile.details = Tr::tr("%1, at %2 s")
                           .arg(project.recording(sound.recording)->name(), QLocale().toString(label.onsetS, 'f', 2));
        scale.applyTo(tile, label);
        return tile;
    };
    ReviewTiles tiles{tileOf({proposal.recording, &asked, false}), {}};
    std::ranges::transform(namesakes, std::back_inserter(tiles.examples), tileOf);
    return tiles;
}

} // namespace refrain
