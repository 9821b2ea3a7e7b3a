#include "app/cli/Session.h"
#include "core/pipeline/AnalysisStore.h"
#include "core/scene/Scene.h"
#include "core/scene/TopicCharts.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/figure/TimelineFigure.h"

namespace refrain::cli {
namespace {

ChartData topicChart(const QString& view, const SceneSource& source)
{
    if (!source.analysis)
        fail(Tr::tr("The project has not been analysed yet."));
    if (view == "spectra")
        return topicSpectraChart(*source.analysis, source.swatches);
    if (view == "mixtures")
        return meanMixturesChart(*source.analysis, source.project, source.swatches);
    return perplexityChart(source.analysis->topics.curve);
}

const Recording& chosenRecording(const Arguments& arguments, const SceneSource& source)
{
    if (arguments.has("--recording"))
        return source.project.recordingNamed(arguments.text("--recording"));
    if (source.project.recordings.empty())
        fail(Tr::tr("The project has no recordings."));
    for (const Recording& recording : source.project.recordings)
        if (source.analysis && source.analysis->of(recording.id))
            return recording;
    return source.project.recordings.front();
}

TimeRange chosenRange(const Arguments& arguments, const Recording& recording)
{
    const double durationS = recording.info.durationS();
    const TimeRange range{std::max(arguments.number("--from", 0), 0.0),
                          std::min(arguments.number("--to", durationS), durationS)};
    if (!(range.lengthS() > 0))
        failOn(recording.path, Tr::tr("lasts %1 s, so nothing lies from %2 to %3 s")
                                   .arg(durationS)
                                   .arg(range.fromS)
                                   .arg(arguments.number("--to", durationS)));
    return range;
}

void drawFigure(const Arguments& arguments)
{
    const QString path = arguments.text("--out"), view = arguments.text("--view", "timeline");
    SceneSource source{readProject(arguments.text("PROJECT"))};
    source.analysis = loadAnalysis(source.project);
    source.swatches = Swatches(source.project, source.analysis.get());
    if (view != "timeline" && view != "preprocessing")
        return saveChart(topicChart(view, source), path);

    requireFigureEnding(path);
    source.recording = chosenRecording(arguments, source);
    const TimeRange range = chosenRange(arguments, source.recording);
    const Session session(arguments);
    const Context& context = session.context();
    TimelineFigure figure(view == "timeline" ? timelineScene(source, settingsFor(source, {}), context.cache)
                                             : preprocessingScene(source, context.part(0, 0.5)),
                          range, {.heightMm = 0});
    figure.paint(figure.renderer()(context.task), path)();
}

} // namespace

Command figureCommand()
{
    return {"figure",
            Tr::tr("Draw a project's timeline, or one of its charts."),
            {{"PROJECT", Tr::tr("A .refrain file."), Option::Text, true},
             {"--out", Tr::tr("A .pdf, .svg or .png file; for a chart's numbers, .csv."), Option::Text, true},
             {"--recording", Tr::tr("Which recording. By default, the first.")},
             {"--from", Tr::tr("The start, in seconds."), Option::Number},
             {"--to", Tr::tr("The end, in seconds."), Option::Number},
             {"--view",
              Tr::tr("What to draw."),
              Option::Text,
              false,
              {"timeline", "preprocessing", "spectra", "mixtures", "perplexity"}}},
            drawFigure,
            true};
}

} // namespace refrain::cli
