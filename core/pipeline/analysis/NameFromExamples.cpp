#include "core/pipeline/analysis/NameFromExamples.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/FeatureStage.h"
#include "core/pipeline/units/VoiceOf.h"
#include "core/text/Text.h"
#include "core/units/DetectorFit.h"

namespace refrain {
namespace {

/// Examples by recording.
using Examples = std::vector<std::vector<MarkedUnit>>;

/// Returns each voice's examples in each of the analysis's recordings, with their names as indices into `names`.
std::vector<Examples> numberExamples(const Analysis& analysis, std::span<const UnitSettings> voices,
                                     const std::map<Id, Labels>& examples, QStringList& names)
{
    constexpr qsizetype mostNames = 1000; // The classifier needs an example of each, at a cost of their cube.

    std::vector numbered(voices.size(), Examples(analysis.recordings.size()));
    for (std::size_t i = 0; i < analysis.recordings.size(); ++i) {
        const AnalysedRecording& recording = analysis.recordings[i];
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
            numbered[voiceOf(label, unitsIn(analysis, recording.id), voices)][i].push_back(
                {onsetS, offsetS, static_cast<int>(names.indexOf(name))});
        }
    }
    if (std::ranges::all_of(names, isNoise))
        fail(Tr::tr("There are no examples to learn from. Each needs a name, a start and a later end, inside a "
                    "recording that was analysed."));
    return numbered;
}

/// Returns an even sample of the examples that are not noise.
Examples examplesForDetector(Examples examples, const QStringList& names)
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

/// Fits one voice's `settings` to its examples, and returns its units in each recording.
std::vector<DescribedUnits> fitAndDetect(const Analysis& analysis, const ProjectState& project, UnitSettings& settings,
                                         int voice, const Examples& examples, const QStringList& names,
                                         const Task& task)
{
    const auto recordingAt = [&](Index i) { return project.recording(analysis.recordings[i].id); };
    const auto samplesOf = [&](Index i) {
        return streamSamples(recordingAt(i)->sound(), analysis.fitted[keys::channel], settings.foreground.sampleRate);
    };
    const Index count = std::ssize(examples);
    const Examples chosen = examplesForDetector(examples, names);
    std::vector<std::vector<MarkedEvidence>> marks(count);
    parallelFor(count, task.part(0, 0.4), [&](Index i) {
        if (!chosen[i].empty())
            marks[i] = markedEvidence(samplesOf(i), chosen[i], settings, task.silent());
    });
    std::vector<MarkedEvidence> allMarks;
    for (std::vector<MarkedEvidence>& own : marks)
        std::ranges::move(own, std::back_inserter(allMarks));
    settings.detector = fitDetector(allMarks, settings.detector, settings.foreground.stepS(), task);

    std::vector<DescribedUnits> found(count);
    parallelFor(count, task.part(0.45, 1), [&](Index i) {
        if (voice == 0 || !examples[i].empty() || canHold(recordingAt(i)->info, settings.foreground))
            found[i] = detectUnits(samplesOf(i), settings, voice, examples[i], task.silent());
    });
    return found;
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
    std::vector<UnitSettings> voices = voiceSettings(analysis.fitted);
    const std::vector<Examples> numbered = numberExamples(analysis, voices, examples, names);
    std::vector<std::vector<DescribedUnits>> found;
    found.reserve(voices.size());
    const double share = 0.9 / static_cast<double>(voices.size());
    for (int voice = 0; voice < std::ssize(voices); ++voice)
        found.push_back(fitAndDetect(analysis, project, voices[voice], voice, numbered[voice], names,
                                     context.task.part(share * voice, share * (voice + 1))));
    learnUnits(analysis, voices, std::move(found), context.task.part(0.9, 1));
    analysis.units->names = names;
    analysis.units->examplesFrom = examplesFrom;
    for (const Examples& ofVoice : numbered)
        for (const std::vector<MarkedUnit>& own : ofVoice)
            analysis.units->exampleCount += std::ssize(own);
    AnalysisRun run = runOf(std::move(analysis));
    run.seconds["naming"] = clock.lap();
    return run;
}

} // namespace refrain
