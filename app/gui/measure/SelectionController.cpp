#include "app/gui/measure/SelectionController.h"

#include "app/gui/measure/ProjectAudio.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/common/FormDialog.h"
#include "widgets/timeline/LaneView.h"
#include "widgets/timeline/Timeline.h"

namespace refrain {
namespace {

constexpr auto selectionJob = "measure selection";

} // namespace

SelectionController::SelectionController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), panel_(new SelectionPanel), summary_(new QLabel)
{
    window.addPanel(MainWindow::Right, Tr::tr("Selection"), panel_, Glyph::Selection);
    summary_->setObjectName("selectionSummary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setContentsMargins(0, 0, 8, 0);
    summary_->setMinimumWidth(1);                           // So that it never widens the window.
    window.statusBar()->insertPermanentWidget(1, summary_); // After the read-out, and before the progress.
    needsRecording(window.addCommand(MainWindow::EditMenu, "calibrate", Tr::tr("&Calibrate…"), {},
                                     [this] { askForCalibration(); }));
    connect(panel_, &SelectionPanel::calibrationRequested, this, &SelectionController::askForCalibration);
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &SelectionController::refresh);
    connect(&window.timeline(), &Timeline::selectionChanged, &due_, qOverload<>(&QTimer::start));
    follow([this] { due_.start(); }, &Workspace::changed, &Workspace::labelSelectionChanged);
}

std::optional<SelectionFacts> SelectionController::selectionNow() const
{
    const Timeline& timeline = window_.timeline();
    if (!workspace_.currentRecording())
        return std::nullopt;
    const std::vector<LabelRef>& refs = workspace_.selectedLabels();
    if (refs.size() == 1 && refs.front().recording == workspace_.currentRecording()->id)
        if (const ProjectLabel* label = findLabel(workspace_.state(), refs.front()))
            return SelectionFacts{label->name.isEmpty() ? Tr::tr("A label without a name") : label->name.simplified(),
                                  *label};
    Box box = timeline.selectedBox().value_or(Box());
    if (box.lengthS() <= 0)
        return std::nullopt;
    const bool isBox = box.highHz.has_value();
    if (const LaneView* view = timeline.laneView("spectrogram"); view && !isBox) {
        box.lowHz = view->lane().low;
        box.highHz = view->lane().high;
    }
    return SelectionFacts{isBox ? Tr::tr("The selected box") : Tr::tr("The selected stretch"), box};
}

void SelectionController::refresh()
{
    const std::optional<SelectionFacts> now = selectionNow();
    if (!now) {
        workspace_.jobs().cancel(selectionJob);
        facts_.reset();
        return showFacts();
    }
    const Id recording = workspace_.currentRecording()->id;
    const bool newAudio = refreshAudio(audio_, workspace_);
    if (!newAudio && facts_ && facts_->box == now->box && recording == recording_) {
        facts_->title = now->title;
    } else {
        facts_ = now;
        recording_ = recording;
        measure();
    }
    showFacts();
}

void SelectionController::measure()
{
    constexpr double manySamples = 2e7;
    const bool isSlow = facts_->box.lengthS() * workspace_.currentRecording()->info.sampleRate > manySamples;
    const auto failed = [this](const QString& problem) {
        facts_->problem = problem;
        showFacts();
    };
    workspace_.jobs().run(
        // Exclusive, so that the many selections of one drag are not all measured at once.
        {selectionJob, isSlow ? Tr::tr("Measuring the selection") : QString(), failed, true},
        [audio = audio_, recording = recording_, label = Label(facts_->box, {})](const Job& job) {
            const UnitMeter meter(*audio);
            const UnitMeasures measures = meter.measure(recording, label, job.context.task);
            job.context.task.check();
            return std::pair(measures, meter.spectra(recording, label));
        },
        [this](std::pair<UnitMeasures, BoxSpectra> result) {
            facts_->measures = result.first;
            facts_->spectra = std::move(result.second);
            showFacts();
        });
}

void SelectionController::showFacts()
{
    summary_->setText(facts_ ? facts_->summary() : QString());
    panel_->setFacts(facts_);
}

void SelectionController::askForCalibration()
{
    const Recording* recording = workspace_.currentRecording();
    if (!recording)
        return;
    const std::optional<Calibration> known = calibrationOf(*recording);
    auto* dialog = new FormDialog(
        &window_, "calibrationDialog", Tr::tr("Calibrate"),
        Tr::tr(
            "Full scale is the level of the pressure that gives the largest sample. For a recorder whose sensitivity "
            "from end to end is −176 dB, it is 176 dB. You can also select a calibrator's tone and type its level."));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* unit = dialog->addField("calibrationUnit", Tr::tr("&Levels in:"), new QComboBox);
    unit->addItem(Tr::tr("dB re 1 µPa (water)"), Calibration::inWater);
    unit->addItem(Tr::tr("dB re 20 µPa (air)"), Calibration::inAir);
    unit->addItem(Tr::tr("dBFS (not calibrated)"), 0);
    unit->setCurrentIndex(unit->findData(known.value_or(Calibration()).referenceUpa));
    const auto addLevel = [&](const char* name, const QString& label) {
        auto* level = dialog->addField(name, label, new QDoubleSpinBox);
        level->setRange(-Calibration::mostDb, Calibration::mostDb);
        level->setSuffix(" dB");
        connect(unit, &QComboBox::currentIndexChanged, level,
                [unit, level] { level->setEnabled(unit->currentData() != 0); });
        return level;
    };
    QDoubleSpinBox* fullScale = addLevel("calibrationFullScale", Tr::tr("&Full scale:"));
    fullScale->setValue(known.value_or(Calibration()).fullScaleDb);
    if (facts_ && facts_->measures && facts_->measures->spectrum) {
        const double belowFullScaleDb = Calibration::crestOfSineDb - facts_->measures->spectrum->levelDb;
        QDoubleSpinBox* tone = addLevel("calibrationTone", Tr::tr("Level of the &selection:"));
        const auto keepInStep = [](QDoubleSpinBox* from, QDoubleSpinBox* to, double byDb) {
            connect(from, &QDoubleSpinBox::valueChanged, to, [to, byDb](double level) {
                const QSignalBlocker quiet(to);
                to->setValue(level + byDb);
            });
        };
        tone->setValue(fullScale->value() - belowFullScaleDb);
        keepInStep(tone, fullScale, belowFullScaleDb);
        keepInStep(fullScale, tone, -belowFullScaleDb);
    }
    auto* scope = dialog->addField("calibrationScope", Tr::tr("F&or:"), new QComboBox);
    scope->addItems({Tr::tr("This recording"), Tr::tr("All recordings in its folder"), Tr::tr("All recordings")});
    dialog->setCheck([this, unit, fullScale, scope, id = recording->id, folder = QFileInfo(recording->path).path()] {
        QList<Id> chosen;
        for (const Recording& other : workspace_.state().recordings)
            if (other.id == id || scope->currentIndex() == 2 ||
                (scope->currentIndex() == 1 && QFileInfo(other.path).path() == folder))
                chosen << other.id;
        const Calibration typed{fullScale->value(), unit->currentData().toInt()};
        const auto calibration = typed.referenceUpa ? std::optional(typed) : std::nullopt;
        if (calibration)
            calibration->validate();
        workspace_.edit(Tr::tr("calibrating"), [&](Project& project) { setCalibration(project, chosen, calibration); });
    });
    dialog->open();
}

} // namespace refrain
