#include "app/cli/Options.h"
#include "app/cli/Session.h"
#include "app/cli/SettingOptions.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/scene/charts/TopicCharts.h"
#include "core/scene/timeline/PitchLane.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/figure/TimelineFigure.h"

namespace refrain::cli {
namespace {

ChartData topicChart(const QString& view, const SceneSource& source)
{
    if (!learnedTopics(source.analysis.get()))
        fail(Tr::tr("The project has not been analysed yet."));
    if (view == "spectra")
        return topicSpectraChart(*source.analysis, source.swatches);
    if (view == "mixtures")
        return meanMixturesChart(*source.analysis, source.project, source.swatches);
    return perplexityChart(source.analysis->topics->model.curve);
}

Id firstAnalysedRecording(const SceneSource& source)
{
    if (source.project.recordings.empty())
        fail(Tr::tr("The project has no recordings."));
    for (const Recording& recording : source.project.recordings)
        if (source.analysis && source.analysis->covers(recording.id))
            return recording.id;
    return source.project.recordings.front().id;
}

SettingOptions figureOptions()
{
    return SettingOptions(
        FigureSettings().table(),
        {{figureKeys::widthMm, "--width"}, {figureKeys::heightMm, "--height"}, {figureKeys::fontPoints, "--font-size"}},
        true);
}

SettingOptions viewOptions()
{
    return SettingOptions(ViewSettings().table(), {}, true);
}

/// Returns the options that only a timeline has.
std::vector<Option> timelineOptions()
{
    std::vector<Option> options = {
        {"--saved", Tr::tr("Start from this figure, kept in the project. Other options change it.")},
        {"--recording", Tr::tr("Which recording. By default, the first.")},
        {"--from", Tr::tr("The start, in seconds."), Option::Number},
        {"--to", Tr::tr("The end, in seconds."), Option::Number},
        {"--lanes",
         Tr::tr("From the top, once for each: spectrogram, waveform, topics, profile, or the name of a label set."),
         Option::List},
        {"--contours", Tr::tr("Draw the pitch of this label set's units over the spectrogram.")}};
    return viewOptions().appendedTo(figureOptions().appendedTo(std::move(options)));
}

/// Refuses options that this recording cannot follow.
void checkViewOptions(const Arguments& arguments, const Recording& recording)
{
    const auto require = [&](const char* name, double least, double most) {
        if (const double number = arguments.number(name, least); !(number >= least && number <= most))
            fail(Tr::tr("%1 must be from %2 to %3.").arg(name).arg(least).arg(most));
    };
    const double rate = recording.info.sampleRate;
    require("--high-hz", 1, rate / 2);
    require("--low-hz", 0, arguments.number("--high-hz", rate / 2) - 1);
    require("--window-s", ViewSettings::shortestWindow / rate, ViewSettings::longestWindow / rate);
    require("--channel", 0, recording.info.channels);
    if ((arguments.text("--clock") == "yes" || arguments.text("--joined") == "yes") && !recording.info.startTime)
        failOn(recording.path, Tr::tr("has no clock time, in the file or in its name"));
}

/// Returns the figure that the options describe, except its range, whose default depends on the scene.
FigureSettings chosenFigure(const Arguments& arguments, const SceneSource& source)
{
    FigureSettings figure;
    if (arguments.has("--saved")) {
        figure = savedFigure(source.project, arguments.text("--saved"));
    } else {
        figure.recording = firstAnalysedRecording(source);
        figure.view = ViewSettings::of(source.project);
    }
    if (arguments.has("--recording"))
        figure.recording = source.project.recordingNamed(arguments.text("--recording")).id;
    if (arguments.has("--view"))
        figure.preprocessing = arguments.text("--view") == "preprocessing";
    if (arguments.has("--lanes"))
        figure.lanes = arguments.list("--lanes");
    checkViewOptions(arguments, figureSource(source, figure).recording);
    static_cast<Settings&>(figure) = figureOptions().appliedTo(figure, arguments);
    static_cast<Settings&>(figure.view) = viewOptions().appliedTo(figure.view, arguments);
    figure.validate();
    return figure;
}

void drawFigure(const Arguments& arguments)
{
    const QString path = arguments.text("--out"), view = arguments.text("--view", "timeline");
    SceneSource source{readProject(arguments.text("PROJECT"))};
    source.analysis = loadAnalysis(source.project);
    source.swatches = Swatches(source.project, source.analysis.get());
    if (view != "timeline" && view != "preprocessing") {
        for (const Option& option : timelineOptions())
            if (arguments.has(option.name))
                throw UsageError{Tr::tr("%1 is for the timeline, not for --view %2.").arg(option.name, view)};
        return saveChart(topicChart(view, source), path);
    }

    requireFigureExtension(path);
    FigureSettings settings = chosenFigure(arguments, source);
    const Session session(arguments);
    const Context& context = session.context();
    const Scene scene = figureScene(source, settings, context.part(0, 0.3));
    const TimeRange usual = arguments.has("--saved") ? settings.range : scene.extent();
    settings.range = {arguments.number("--from", usual.fromS), arguments.number("--to", usual.toS)};
    if (arguments.has("--contours")) {
        QStringList lanes;
        for (const Lane& lane : composeFigure(scene, settings).lanes)
            lanes << lane.id;
        settings.lanes = lanes << pitchLaneId(labelSetNamed(source.project, arguments.text("--contours")).id);
    }
    TimelineFigure figure(scene, settings);
    figure.setPictures(figure.renderer()(context.task.part(0.3, 1)));
    figure.paint(path)();
}

} // namespace

Command figureCommand()
{
    std::vector<Option> options = {
        projectOption(),
        {"--out", Tr::tr("A .pdf, .svg or .png file; for a chart's numbers, .csv."), Option::Text, true},
        {"--view",
         Tr::tr("What to draw."),
         Option::Text,
         false,
         {"timeline", "preprocessing", "spectra", "mixtures", "perplexity"}}};
    std::ranges::copy(timelineOptions(), std::back_inserter(options));
    return {"figure",
            Tr::tr("Draw a project's timeline, or one of its charts. The spectrogram follows the project's View tab, "
                   "unless options change it."),
            options, drawFigure, true};
}

} // namespace refrain::cli
