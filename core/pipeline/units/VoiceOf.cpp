#include "core/pipeline/units/VoiceOf.h"

#include "core/units/Voice.h"

namespace refrain {

int voiceOf(const Box& box, const RecordingUnits* found, std::span<const UnitSettings> voices)
{
    if (voices.size() < 2)
        return 0;
    if (found) {
        const auto onsetOf = [](const TypedUnit& typed) { return typed.unit.onsetS; };
        for (auto next = std::ranges::lower_bound(found->units, box.onsetS - box.lengthS(), {}, onsetOf);
             next != found->units.end() && next->unit.onsetS < box.offsetS; ++next)
            if (const Unit& unit = next->unit; isSameSound(box, {unit.onsetS, unit.offsetS, unit.lowHz, unit.highHz}))
                return unit.voice;
    }
    std::optional<double> middleHz;
    if (box.lowHz && box.highHz)
        middleHz = std::sqrt(std::max(*box.lowHz, *box.highHz / 16) * *box.highHz);
    const auto fitOf = [&](const UnitSettings& voice) { return voiceFit(voice.foreground, middleHz, box.lengthS()); };
    return static_cast<int>(std::ranges::max_element(voices, {}, fitOf) - voices.begin());
}

} // namespace refrain
