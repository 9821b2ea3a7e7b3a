#include "core/pipeline/units/UnitStage.h"

#include "core/base/Parallel.h"
#include "core/pipeline/topics/TopicRuns.h"
#include "core/text/Text.h"

namespace refrain {
bool isNoise(const QString& name)
{
    return name.compare(QLatin1String(noiseName), Qt::CaseInsensitive) == 0;
}

AnalysisRun runOf(Analysis analysis)
{
    std::map<Id, Labels> units = foundUnits(analysis);
    return {std::move(analysis), std::move(units)};
}

QString typeName(int type)
{
    constexpr int letters = 26;
    return (type < letters ? QString() : typeName(type / letters - 1)) + QChar('A' + type % letters);
}

void learnUnits(Analysis& analysis, const UnitSettings& settings, std::span<const DescribedUnits> found,
                const Task& task)
{
    analysis.detectsUnits = true;
    analysis.units = {UnitModel::fit(found, settings, analysis.fitted[keys::seed], task.part(0, 0.8))};
    std::vector<RecordingUnits> typed(found.size());
    parallelFor(std::ssize(found), task.part(0.8, 1),
                [&](Index i) { typed[i].units = analysis.units->model.classify(found[i]); });
    analysis.recordingUnits.clear();
    for (std::size_t i = 0; i < typed.size(); ++i)
        analysis.recordingUnits[analysis.recordings[i].id] =
            std::make_shared<const RecordingUnits>(std::move(typed[i]));
}

DescribedUnits detectUnits(const Samples& samples, const UnitSettings& settings, std::span<const MarkedUnit> examples,
                           const Task& task)
{
    const std::vector<FrameSpan> stretches = stretchesOf(samples, settings.foreground);
    std::vector<DescribedUnits> parts(stretches.size());
    parallelFor(std::ssize(stretches), task, [&](Index i) {
        const Stretch stretch = readStretch(samples, stretches[i], settings.foreground, task.silent());
        parts[i] = findUnits(stretch, settings, examples, task.silent());
    });
    DescribedUnits all;
    for (const DescribedUnits& part : parts)
        all.append(part);
    return all;
}

int typeCount(const Analysis& analysis)
{
    if (!analysis.units)
        return 0;
    const UnitModel& model = analysis.units->model;
    if (analysis.fitted.isAutomatic(keys::types))
        return model.automaticTypeCount();
    return std::min(analysis.fitted[keys::types], model.tree.leafCount());
}

Labels unitLabels(const Analysis& analysis, std::span<const TypedUnit> units)
{
    const std::vector<int> types = analysis.units->model.tree.typesOfLeaves(typeCount(analysis));
    const bool named = !analysis.units->names.isEmpty();
    Labels labels;
    for (const auto& [unit, leaf, naming] : units) {
        const QString name = named ? analysis.units->names[naming.name] : typeName(types.empty() ? 0 : types[leaf]);
        if (!isNoise(name)) {
            labels.push_back({{unit.onsetS, unit.offsetS, name, std::round(unit.lowHz), std::round(unit.highHz)},
                              0,
                              unit.confidence * (named ? naming.certainty : 1)});
        }
    }
    return labels;
}

std::map<Id, Labels> foundUnits(const Analysis& analysis)
{
    std::map<Id, Labels> units;
    if (analysis.detectsUnits) {
        for (const auto& [id, found] : analysis.recordingUnits)
            units[id] = unitLabels(analysis, found->units);
    } else {
        for (const auto& [id, topics] : analysis.recordingTopics)
            units[id] = topicRuns(*topics, analysis.topics->isBackground);
    }
    return units;
}

AnalysisRun withTypeCount(Analysis analysis, int count)
{
    if (!analysis.units)
        fail(Tr::tr("Only units that the detector found have types."));
    for (Parameters* parameters : {&analysis.requested, &analysis.fitted})
        parameters->set(keys::types, count > 0 ? QVariant(count) : QVariant("auto"));
    analysis.units->names.clear();
    analysis.units->model.classifier = {};
    return runOf(std::move(analysis));
}

} // namespace refrain
