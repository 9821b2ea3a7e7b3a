#include "core/pipeline/analysis/NameFromExamples.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/FeatureStage.h"
#include "core/text/Text.h"
#include "core/units/DetectorFit.h"

namespace refrain {
namespace {

/// Returns the examples of each of the analysis's recordings, with their names as indices into `names`.
std::vector<std::vector<MarkedUnit>> numberExamples(const Analysis& analysis, const std::map<Id, Labels>& examples,
                                                    QStringList& names)
{
    constexpr qsizetype mostNames = 1000; // The classifier needs an example of each, at a cost of their cube.

    std::vector<std::vector<MarkedUnit>> numbered;
    for (const AnalysedRecording& recording : analysis.recordings) {
        std::vector<MarkedUnit>& own = numbered.emplace_back();
        if (!examples.contains(recording.id))
            continue;
        for (const ProjectLabel& label : examples.at(recording.id)) {
            const QString name = label.name.trimmed();
            const double onsetS = std::max(label.onsetS, 0.0), offsetS = std::min(label.offsetS, recording.durationS);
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

/// Returns an even sample of the examples that are not noise.
std::vector<std::vector<MarkedUnit>> examplesForDetector(std::vector<std::vector<MarkedUnit>> examples,
                                                         const QStringList& names)
{
    constexpr Index mostExamples = 300;
    Index count = 0, seen = 0;
    for (std::vector<MarkedUnit>& own : examples) {
        std::erase_if(own, [&](const MarkedUnit& example) { return isNoise(names[example.name]); });
        count += std::ssize(own);
    }
    for (std::vector<MarkedUnit>& own : examples) {
        std::vector<MarkedUnit> kept;
        for (const MarkedUnit& example : own) {
            if (seen++ % chunkCount(count, mostExamples) == 0)
                kept.push_back(example);
        }
        own = std::move(kept);
    }
    return examples;
}

} // namespace

AnalysisRun nameFromExamples(Analysis analysis, const ProjectState& project, const std::map<Id, Labels>& examples,
                             const Context& context, const QString& examplesFrom)
{
    context.onStep(Tr::tr("Naming units"));
    Stopwatch clock;
    std::erase_if(analysis.recordings, [&](const AnalysedRecording& old) { return !project.recording(old.id); });
    for (const auto& [id, labels] : examples) { // Examples count also in a recording that was added since.
        if (const Recording* recording = project.recording(id); recording && !labels.empty() && !analysis.covers(id)) {
            try {
                requireAnalysable(*recording, analysis.fitted, context.task.silent());
                analysis.recordings.push_back({id, recording->info.durationS()});
            } catch (const Error& cause) {
                if (!analysis.skipped.contains(cause.what()))
                    analysis.skipped << cause.what();
            }
        }
    }
    QStringList names;
    const std::vector<std::vector<MarkedUnit>> numbered = numberExamples(analysis, examples, names);
    UnitSettings settings = unitSettings(analysis.fitted);
    const auto samplesOf = [&](Index i) {
        return streamSamples(project.recording(analysis.recordings[i].id)->sound(), analysis.fitted[keys::channel],
                             settings.foreground.sampleRate);
    };
    const Index count = std::ssize(numbered);

    const std::vector<std::vector<MarkedUnit>> chosen = examplesForDetector(numbered, names);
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
    analysis.units->names = names;
    analysis.units->examplesFrom = examplesFrom;
    for (const std::vector<MarkedUnit>& own : numbered)
        analysis.units->exampleCount += std::ssize(own);
    AnalysisRun run = runOf(std::move(analysis));
    run.seconds["naming"] = clock.lap();
    return run;
}

} // namespace refrain
