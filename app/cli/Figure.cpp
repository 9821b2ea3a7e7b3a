#include "app/cli/Options.h"
#include "app/cli/Session.h"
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

/// The options that only a timeline has.
std::vector<Option> timelineOptions()
{
    const QStringList yesOrNo = {"yes", "no"};
    return {
        {"--saved", Tr::tr("Start from this figure, kept in the project. Other options change it.")},
        {"--recording", Tr::tr("Which recording. By default, the first.")},
        {"--from", Tr::tr("The start, in seconds."), Option::Number},
        {"--to", Tr::tr("The end, in seconds."), Option::Number},
        {"--lanes", Tr::tr("From the top: spectrogram, topics, profile, or the name of a label set."), Option::List},
        {"--contours", Tr::tr("Draw the pitch of this label set's units over the spectrogram.")},
        {"--width", Tr::tr("In millimetres. Two columns of a journal, the default, are 180; one is 85."),
         Option::Number},
        {"--height", Tr::tr("In millimetres. By default, or with 0, to suit the lanes."), Option::Number},
        {"--dpi", Tr::tr("Of a PNG, and of the spectrogram in a PDF or an SVG (default: 300)."), Option::Integer},
        {"--font", Tr::tr("An installed font. By default, Arial or the nearest.")},
        {"--font-size", Tr::tr("In points (default: 8)."), Option::Number},
        {"--grey", Tr::tr("Draw without colours."), Option::Text, false, yesOrNo},
        {"--legend", Tr::tr("Draw a key to the colours of topics and labels."), Option::Text, false, yesOrNo},
        {"--colour-bar", Tr::tr("Draw a key to the spectrogram's levels."), Option::Text, false, yesOrNo},
        {"--colours", Tr::tr("The colour map. This and the rest follow the project's View tab unless given."),
         Option::Text, false, colourMapNames()},
        {"--contrast", Tr::tr("From -100 to 100."), Option::Number},
        {"--brightness", Tr::tr("From -100 to 100."), Option::Number},
        {"--axis", Tr::tr("The frequency scale."), Option::Text, false, axisScaleNames()},
        {"--low-hz", Tr::tr("The lowest frequency shown."), Option::Number},
        {"--high-hz", Tr::tr("The highest frequency shown."), Option::Number},
        {"--window-s", Tr::tr("The window's length, which is rounded to a power of two of samples."), Option::Number},
        {"--channel", Tr::tr("Counted from 1. With 0, all are mixed."), Option::Integer},
        {"--boxes", Tr::tr("Show labels as boxes."), Option::Text, false, yesOrNo},
        {"--denoised", Tr::tr("Take out steady noise."), Option::Text, false, yesOrNo},
        {"--clock", Tr::tr("Show the recorder's time of day."), Option::Text, false, yesOrNo},
        {"--joined", Tr::tr("Join the files that one recorder wrote."), Option::Text, false, yesOrNo}};
}

void readSwitch(const Arguments& arguments, const char* name, bool& value)
{
    value = arguments.has(name) ? arguments.text(name) == "yes" : value;
}

void readViewOptions(const Arguments& arguments, const Recording& recording, ViewSettings& view)
{
    const auto read = [&](const char* name, auto& value, double least, double most) {
        if (!arguments.has(name))
            return;
        const double number = arguments.number(name, 0);
        if (!(number >= least && number <= most))
            fail(Tr::tr("%1 must be from %2 to %3.").arg(name).arg(least).arg(most));
        value = number;
    };
    const double rate = recording.info.sampleRate;
    read("--contrast", view.shading.contrast, -Shading::most, Shading::most);
    read("--brightness", view.shading.brightness, -Shading::most, Shading::most);
    read("--high-hz", view.highHz, 1, rate / 2);
    read("--low-hz", view.lowHz, 0, (arguments.has("--high-hz") ? view.highHz.value_or(0) : rate / 2) - 1);
    read("--window-s", view.windowS, ViewSettings::shortestWindow / rate, ViewSettings::longestWindow / rate);
    read("--channel", view.channel, 0, recording.info.channels);
    if (arguments.has("--colours"))
        view.shading.map = static_cast<ColourMap>(colourMapNames().indexOf(arguments.text("--colours")));
    if (arguments.has("--axis"))
        view.scale = static_cast<AxisScale>(axisScaleNames().indexOf(arguments.text("--axis")));
    readSwitch(arguments, "--boxes", view.boxes);
    readSwitch(arguments, "--denoised", view.denoised);
    readSwitch(arguments, "--clock", view.clockTime);
    readSwitch(arguments, "--joined", view.joined);
    if ((arguments.text("--clock") == "yes" || arguments.text("--joined") == "yes") && !recording.info.startTime)
        failOn(recording.path, Tr::tr("has no clock time, in the file or in its name"));
}

/// All but the range, whose default depends on the scene.
FigureSettings chosenFigure(const Arguments& arguments, const SceneSource& source)
{
    FigureSettings figure = arguments.has("--saved") ? savedFigure(source.project, arguments.text("--saved"))
                                                     : FigureSettings{.recording = firstAnalysedRecording(source),
                                                                      .view = ViewSettings::of(source.project)};
    if (arguments.has("--recording"))
        figure.recording = source.project.recordingNamed(arguments.text("--recording")).id;
    if (arguments.has("--view"))
        figure.preprocessing = arguments.text("--view") == "preprocessing";
    if (arguments.has("--lanes"))
        figure.lanes = arguments.list("--lanes");
    figure.widthMm = arguments.number("--width", figure.widthMm);
    figure.heightMm = arguments.number("--height", figure.heightMm);
    figure.dpi = static_cast<int>(arguments.number("--dpi", figure.dpi));
    figure.font = arguments.text("--font", figure.font);
    figure.fontPoints = arguments.number("--font-size", figure.fontPoints);
    readSwitch(arguments, "--grey", figure.grey);
    readSwitch(arguments, "--legend", figure.legend);
    readSwitch(arguments, "--colour-bar", figure.colourBar);
    readViewOptions(arguments, figureSource(source, figure).recording, figure.view);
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

    requireFigureEnding(path);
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
    return {"figure", Tr::tr("Draw a project's timeline, or one of its charts."), options, drawFigure, true};
}

} // namespace refrain::cli
