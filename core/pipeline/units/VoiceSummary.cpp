#include "core/pipeline/units/VoiceSummary.h"

#include "core/base/Median.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/units/UnitStage.h"

#include <QJsonArray>

namespace refrain {
namespace {

void addResults(VoiceSummary& summary, const Analysis& analysis, int voice)
{
    std::vector<double> lengths;
    for (const auto& [id, found] : analysis.recordingUnits) {
        summary.setAside += std::ranges::count(setAsideSounds(*found), voice, &Unit::voice);
        for (const TypedUnit& typed : found->units)
            if (typed.unit.voice == voice)
                lengths.push_back(typed.unit.offsetS - typed.unit.onsetS);
    }
    summary.units = std::ssize(lengths);
    summary.typeNames = typeNames(analysis)[voice];
    if (lengths.empty())
        return;
    summary.typicalUnitS = medianOf(std::move(lengths));
    double best = std::numeric_limits<double>::lowest();
    for (const auto& [id, found] : analysis.recordingUnits) {
        for (const TypedUnit& typed : found->units) {
            const Unit& unit = typed.unit;
            const double unusual = std::abs(std::log2((unit.offsetS - unit.onsetS) / summary.typicalUnitS));
            if (const double score = unit.confidence - 0.1 * unusual; unit.voice == voice && score > best) {
                best = score;
                summary.exampleRecording = id;
                summary.example = {unit.onsetS, unit.offsetS, unit.lowHz, unit.highHz};
            }
        }
    }
}

} // namespace

QJsonObject VoiceSummary::toJson() const
{
    const Voice& voice = listed.voice;
    return {{"main", isMain},
            {"on", listed.isOn},
            {"min_hz", voice.minHz},
            {"max_hz", voice.maxHz},
            {"hop_s", voice.hopS},
            {"song", voice.kind == SongKind::Close ? "quick" : "slow"},
            {"units", static_cast<qint64>(units)},
            {"set_aside", static_cast<qint64>(setAside)},
            {"types", QJsonArray::fromStringList(typeNames)},
            {"typical_unit_s", std::round(typicalUnitS * 1e6) / 1e6}};
}

std::vector<VoiceSummary> summariseVoices(const Analysis& analysis)
{
    std::vector<VoiceSummary> summaries;
    int next = 0;
    for (const ListedVoice& listed : listedVoices(analysis.fitted)) {
        summaries.push_back({listed, summaries.empty()});
        if (listed.isOn)
            addResults(summaries.back(), analysis, next++);
    }
    return summaries;
}

} // namespace refrain
