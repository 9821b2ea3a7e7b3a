#include "app/gui/units/MeasureController.h"

#include "app/gui/shell/SaveFile.h"
#include "core/base/Parallel.h"
#include "core/pipeline/units/UnitMeter.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/timeline/ContourOverlay.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/units/UnitsPanel.h"

#include "core/scene/timeline/PitchLane.h"
#include <QtWidgets>

namespace refrain {
namespace {

constexpr auto contoursJob = "contours";

} // namespace

MeasureController::MeasureController(Workspace& workspace, MainWindow& window, UnitsController& units)
    : Controller(workspace, window), units_(units), overlay_(new ContourOverlay(window.timeline())),
      contoursWanted_(needsRecording(window.addCommand(MainWindow::ViewMenu, "pitchContours", Tr::tr("Pitch &contours"),
                                                       {}, [this] { showContours(); })))
{
    contoursWanted_->setCheckable(true);
    contoursWanted_->setToolTip(Tr::tr("Draw the pitch of each unit over the spectrogram"));
    QAction* table = window.addCommand(MainWindow::FileMenu, "exportMeasurements", Tr::tr("Export &measurements…"), {},
                                       [this] { exportMeasurements(); });
    units.panel().more->addActions({table, contoursWanted_});

    due_.setSingleShot(true);
    due_.setInterval(0);
    connect(&due_, &QTimer::timeout, this, &MeasureController::showContours);
    connect(&window.timeline(), &Timeline::viewChanged, &due_, qOverload<>(&QTimer::start));
    connect(&units, &UnitsController::viewChanged, &due_, qOverload<>(&QTimer::start));
    follow(
        [this, table] {
            table->setEnabled(units_.chosenSet() != 0);
            due_.start();
        },
        &Workspace::changed);
}

void MeasureController::exportMeasurements()
{
    const ProjectState state = workspace_.state(); // A job may change it while the dialog is open.
    const Id set = units_.chosenSet();
    const std::shared_ptr<const UnitAudio> audio = units_.audio();
    const QString path =
        askForSavePath(&window_, Tr::tr("Export the measurements of “%1”").arg(state.labelSet(set)->name),
                       Tr::tr("measurements"), {"csv"});
    if (path.isEmpty())
        return;
    saveFile(workspace_, Tr::tr("Measuring the units"), path, [path, state, set, audio](const Task& task) {
        writeFile(path, measurementsCsv({state, nullptr, set, UnitCollection::ByName}, *audio, task));
    });
}

void MeasureController::showContours()
{
    constexpr std::size_t mostKept = 20'000;
    overlay_->labelSet = contoursWanted_->isChecked() ? units_.chosenSet() : 0;
    const Recording* recording = workspace_.currentRecording();
    if (!recording || !contoursWanted_->isChecked())
        return overlay_->setContours(0, {});
    if (std::exchange(trackedAudio_, units_.audio()) != units_.audio() || contours_.size() > mostKept) {
        workspace_.jobs().cancel(contoursJob);
        contours_.clear();
    }
    const TimeRange range = window_.timeline().range();
    const auto boxOf = [id = recording->id](const Label& label) {
        return Box{id, label.onsetS, label.offsetS, label.lowHz, label.highHz};
    };
    std::vector<Contour> known;
    std::vector<Label> missing;
    for (const ProjectLabel& label : *workspace_.state().labels(units_.chosenSet(), recording->id)) {
        if (label.offsetS < range.fromS || label.onsetS > range.toS)
            continue;
        if (known.size() + missing.size() == mostContoursInView)
            return overlay_->setContours(0, {});
        if (const auto found = contours_.find(boxOf(label)); found != contours_.end())
            known.push_back(found->second);
        else
            missing.push_back(label);
    }
    overlay_->setContours(recording->id, contourPoints(known));
    if (missing.empty() || workspace_.jobs().isRunning(contoursJob))
        return;
    const auto giveUp = [this](const QString& problem) {
        contoursWanted_->setChecked(false);
        showContours();
        Q_EMIT workspace_.problemsToShow({problem});
    };
    workspace_.jobs().run(
        {contoursJob, {}, giveUp},
        [missing, id = recording->id, audio = trackedAudio_](const Job& job) {
            const UnitMeter meter(*audio);
            std::vector<Contour> made(missing.size());
            parallelFor(std::ssize(made), job.context.task, [&](Index i) { made[i] = meter.contour(id, missing[i]); });
            return made;
        },
        [this, missing, boxOf](const std::vector<Contour>& made) {
            for (std::size_t i = 0; i < made.size(); ++i)
                contours_[boxOf(missing[i])] = made[i];
            showContours();
        });
}

} // namespace refrain
