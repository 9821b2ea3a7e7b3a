#include "core/pipeline/UnitStage.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Parallel.h"
#include "core/labels/RecordingName.h"
#include "core/pipeline/Apply.h"
#include "core/pipeline/SongSettings.h"
#include "core/pipeline/TopicRuns.h"
#include "core/pipeline/TrainingSample.h"
#include "core/text/Text.h"
#include "core/units/DetectorFit.h"

namespace refrain {
namespace {

bool isNoise(const QString& name)
{
    return name.compare(QLatin1String(noiseName), Qt::CaseInsensitive) == 0;
}

/// The examples of each of the analysis's recordings. Their names go to `analysis.exampleNames`.
std::vector<std::vector<Example>> numberExamples(Analysis& analysis, const std::map<Id, Labels>& examples)
{
    constexpr qsizetype mostNames = 1000; // The Namer needs an example of each, at a cost of their cube.
    QStringList& names = analysis.exampleNames;
    names.clear();
    std::vector<std::vector<Example>> numbered;
    for (const RecordingTopics& result : analysis.recordings) {
        std::vector<Example>& own = numbered.emplace_back();
        if (!examples.contains(result.recording))
            continue;
        for (const ProjectLabel& label : examples.at(result.recording)) {
            const QString name = label.name.trimmed();
            const double onsetS = std::max(label.onsetS, 0.0), offsetS = std::min(label.offsetS, result.durationS);
            if (name.isEmpty() || offsetS <= onsetS)
                continue;
            if (!names.contains(name))
                names << name;
            if (names.size() > mostNames)
                fail(Tr::tr("The examples have more than %L1 different names. Check that the names come from the right "
                            "column.")
                         .arg(mostNames));
            own.push_back({onsetS, offsetS, static_cast<int>(names.indexOf(name))});
        }
    }
    if (std::ranges::all_of(names, isNoise))
        fail(Tr::tr("There are no examples to learn from. Each needs a name, a start and a later end, inside a "
                    "recording that was analysed."));
    return numbered;
}

/// A bounded number of the examples of song, evenly chosen.
std::vector<std::vector<Example>> examplesForDetector(std::vector<std::vector<Example>> examples,
                                                      const QStringList& names)
{
    constexpr Index mostExamples = 300;
    Index count = 0, seen = 0;
    for (std::vector<Example>& own : examples) {
        std::erase_if(own, [&](const Example& example) { return isNoise(names[example.name]); });
        count += std::ssize(own);
    }
    for (std::vector<Example>& own : examples) {
        std::vector<Example> kept;
        for (const Example& example : own) {
            if (seen++ % chunkCount(count, mostExamples) == 0)
                kept.push_back(example);
        }
        own = std::move(kept);
    }
    return examples;
}

AnalysisRun runOf(Analysis analysis)
{
    std::map<Id, Labels> units = foundUnits(analysis);
    return {std::move(analysis), std::move(units)};
}

} // namespace

QString typeName(int type)
{
    constexpr int letters = 26;
    return (type < letters ? QString() : typeName(type / letters - 1)) + QChar('A' + type % letters);
}

void learnUnits(Analysis& analysis, const UnitSettings& settings, std::span<const DescribedUnits> found,
                const Task& task)
{
    analysis.hasUnitModel = true;
    analysis.unitModel = UnitModel::fit(found, settings, analysis.fitted.integer("seed"), task.part(0, 0.8));
    parallelFor(std::ssize(found), task.part(0.8, 1),
                [&](Index i) { analysis.recordings[i].units = analysis.unitModel.classify(found[i]); });
}

DescribedUnits detectUnits(const Samples& samples, const UnitSettings& settings, std::span<const Example> examples,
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
    const UnitModel& model = analysis.unitModel;
    if (analysis.fitted.isAutomatic("types"))
        return model.automaticTypeCount();
    return std::min(static_cast<int>(analysis.fitted.integer("types")), model.tree.leafCount());
}

Labels unitLabels(const Analysis& analysis, std::span<const TypedUnit> units)
{
    const std::vector<int> types = analysis.unitModel.tree.typesOfLeaves(typeCount(analysis));
    const bool named = !analysis.exampleNames.isEmpty();
    Labels labels;
    for (const auto& [unit, leaf, naming] : units) {
        const QString name = named ? analysis.exampleNames[naming.name] : typeName(types.empty() ? 0 : types[leaf]);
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
    for (const RecordingTopics& result : analysis.recordings) {
        units[result.recording] =
            analysis.hasUnitModel ? unitLabels(analysis, result.units) : topicRuns(result, analysis.isBackground);
    }
    return units;
}

AnalysisRun withTypeCount(Analysis analysis, int count)
{
    for (Parameters* parameters : {&analysis.requested, &analysis.fitted})
        parameters->set("types", count > 0 ? QVariant(count) : QVariant("auto"));
    analysis.exampleNames.clear();
    analysis.unitModel.namer = {};
    return runOf(std::move(analysis));
}

AnalysisRun nameFromExamples(Analysis analysis, const ProjectState& project, const std::map<Id, Labels>& examples,
                             const Context& context)
{
    context.onStep(Tr::tr("Naming units"));
    Stopwatch clock;
    std::erase_if(analysis.recordings, [&](const RecordingTopics& old) { return !project.recording(old.recording); });
    // A project that has no room for the results of all its recordings must still hold those with examples.
    for (const auto& [id, labels] : examples)
        if (learnedFromExcerpts(analysis.fitted) && !labels.empty() && project.recording(id) && !analysis.of(id))
            analysis.recordings.push_back(applyToWhole(analysis, *project.recording(id), context.task.silent()));
    const std::vector<std::vector<Example>> numbered = numberExamples(analysis, examples);
    UnitSettings settings = unitSettings(analysis.fitted);
    const auto samplesOf = [&](Index i) {
        return streamSamples(project.recording(analysis.recordings[i].recording)->sound(),
                             static_cast<int>(analysis.fitted.integer("channel")), settings.foreground.sampleRate);
    };
    const Index count = std::ssize(numbered);

    const std::vector<std::vector<Example>> chosen = examplesForDetector(numbered, analysis.exampleNames);
    std::vector<std::vector<MarkedEvidence>> marks(count);
    parallelFor(count, context.task.part(0, 0.35), [&](Index i) {
        if (!chosen[i].empty())
            marks[i] = markedEvidence(samplesOf(i), chosen[i], settings, context.task.silent());
    });
    std::vector<MarkedEvidence> allMarks;
    for (std::vector<MarkedEvidence>& own : marks)
        std::ranges::move(own, std::back_inserter(allMarks));
    settings.detector = fitDetector(allMarks, settings.detector, settings.foreground.stepS(), context.task);

    std::vector<DescribedUnits> found(count);
    parallelFor(count, context.task.part(0.4, 0.9),
                [&](Index i) { found[i] = detectUnits(samplesOf(i), settings, numbered[i], context.task.silent()); });
    learnUnits(analysis, settings, found, context.task.part(0.9, 1));
    AnalysisRun run = runOf(std::move(analysis));
    run.seconds["naming"] = clock.lap();
    return run;
}

} // namespace refrain
