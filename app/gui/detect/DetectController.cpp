#include "app/gui/detect/DetectController.h"

#include "app/gui/shell/SaveFile.h"
#include "app/gui/shell/Thumbnails.h"
#include "core/pipeline/detect/FindCalls.h"
#include "core/pipeline/detect/StoredExamples.h"
#include "core/project/LabelEdits.h"
#include "core/scene/gallery/SoundGroup.h"
#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"
#include "widgets/detect/DetectPanel.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/units/Gallery.h"

#include <QComboBox>
#include <QLabel>

namespace refrain {
namespace {

constexpr auto teachingJob = "teach a detector";
constexpr Index soundsToJudge = 12, mostDetectionsShown = 2000;

} // namespace

DetectController::DetectController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QAction* findCalls = needsRecording(window.addCommand(
        MainWindow::AnalysisMenu, "findCalls", Tr::tr("Find calls like the selected labels"), {}, [this] { find(); }));
    findCalls->setIconText(Tr::tr("Find calls"));
    findCalls->setToolTip(Tr::tr("Learn from the selected labels and your verdicts, and search all recordings"));
    findCalls->setIcon(glyphIcon(Glyph::Find));
    findCalls->setIconVisibleInMenu(false);
    QAction* accept = makeAction("acceptCandidates", Tr::tr("Accept"), [this] { judge(false); });
    QAction* reject = makeAction("rejectCandidates", Tr::tr("Reject"), [this] { judge(true); });
    accept->setShortcut(Qt::Key_A);
    reject->setShortcut(Qt::Key_X);
    accept->setToolTip(Tr::tr("The selected sounds are this call. They become labels (A)"));
    reject->setToolTip(Tr::tr("The selected sounds are not this call (X)"));

    auto* thumbnails = new Thumbnails(workspace, this);
    panel_ = new DetectPanel(
        [thumbnails](const Tile& tile) { return thumbnails->picture(tile); }, findCalls, {accept, reject},
        {makeAction("saveCalls", Tr::tr("All detections as a table…"), [this] { saveDetections(); }),
         makeAction("saveDetector", Tr::tr("The detector…"), [this] { saveDetector(); })});
    window.addPanel(MainWindow::FindPage, Tr::tr("Teach a call"), panel_, Glyph::Find);

    connect(thumbnails, &Thumbnails::ready, this, [this] { panel_->gallery->redraw(); });
    connect(panel_->gallery, &Gallery::tileChosen, this, [this](Index tile) {
        const WeighedSound& sound = shown()[tile];
        const Id recording = learned_->recordings[sound.recording].id;
        const TimeRange stretch{sound.label.onsetS, sound.label.offsetS};
        workspace_.reveal(recording, stretch);
        Q_EMIT workspace_.playRequested(recording, stretch);
    });
    connect(panel_->view, &QComboBox::currentIndexChanged, this, [this] {
        showCandidates();
        panel_->gallery->scrollToTop();
    });
    for (const auto signal : {&Workspace::projectReplaced, &Workspace::recordingsChanged}) {
        connect(&workspace, signal, this, [this] {
            workspace_.jobs().cancel(teachingJob);
            learned_.reset();
            showCandidates();
        });
    }
    follow([this] { showCandidates(); }, &Workspace::labelsChanged, &Workspace::settingsChanged);
}

QAction* DetectController::makeAction(const QString& name, const QString& text, const std::function<void()>& triggered)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, triggered);
    needDetector_ << action;
    return action;
}

void DetectController::find()
{
    std::vector<LabelRef> selected = workspace_.selectedLabels();
    std::erase_if(selected, [this](const LabelRef& ref) { return !findLabel(workspace_.state(), ref); });
    if (!selected.empty() &&
        !workspace_.edit(Tr::tr("choosing examples"), [&](Project& project) { teachWithLabels(project, selected); }))
        return;
    workspace_.selectLabels({});
    window_.showPanel(panel_);
    learn();
}

void DetectController::learn()
{
    const std::vector<CallExample> examples = storedCallExamples(workspace_.state());
    if (std::ranges::all_of(examples, &CallExample::isRejected)) {
        Q_EMIT workspace_.notesToShow({Tr::tr("Select a few labels of the call first.")});
        return;
    }
    workspace_.jobs().run(
        {teachingJob, Tr::tr("Learning from the examples")},
        [examples, recordings = workspace_.state().recordings](const Job& job) {
            Learned learned{recordings,
                            teachDetector(recordings, examples, commonestChannel(examples), job.context.task)};
            learned.toJudge = soundsToAsk(learned.taught, soundsToJudge);
            std::ranges::copy_if(learned.taught.sounds, std::back_inserter(learned.detections),
                                 [](const WeighedSound& sound) { return sound.label.confidence >= leastCallScore; });
            std::ranges::stable_sort(learned.detections, std::greater(),
                                     [](const WeighedSound& sound) { return sound.label.confidence; });
            learned.detectionCount = std::ssize(learned.detections);
            learned.detections.resize(std::min(learned.detectionCount, mostDetectionsShown));
            return std::make_shared<const Learned>(std::move(learned));
        },
        [this](std::shared_ptr<const Learned> learned) {
            learned_ = std::move(learned);
            if (!learned_->taught.notes.isEmpty())
                Q_EMIT workspace_.notesToShow(learned_->taught.notes);
            showCandidates();
            panel_->gallery->setCurrentIndex(panel_->gallery->model()->index(0, 0));
        });
}

const std::vector<WeighedSound>& DetectController::shown() const
{
    return panel_->view->currentIndex() == DetectPanel::ToJudge ? learned_->toJudge : learned_->detections;
}

const CallExample* DetectController::verdictOn(const WeighedSound& sound) const
{
    const auto found = std::ranges::find_if(examples_, [&](const CallExample& example) {
        return example.judges(learned_->recordings[sound.recording], sound.label);
    });
    return found == examples_.end() ? nullptr : &*found;
}

void DetectController::showCandidates()
{
    for (QAction* action : std::as_const(needDetector_))
        action->setEnabled(learned_ != nullptr);
    panel_->view->setEnabled(learned_ != nullptr);
    panel_->status->setVisible(learned_ != nullptr);
    panel_->results->setEmpty(!learned_ || shown().empty());
    if (!learned_) {
        panel_->gallery->setTiles(0, [](Index) { return Tile(); });
        panel_->results->setHint(Tr::tr("Label about five of the calls that you want, faint and loud. Select those "
                                        "labels, and press Find calls."));
        return;
    }
    examples_ = storedCallExamples(workspace_.state());
    SoundGroup group{.swatch = {0, true}};
    for (const WeighedSound& sound : shown()) {
        const CallExample* verdict = verdictOn(sound);
        group.sounds.push_back({learned_->recordings[sound.recording].id, sound.label, noSimilarity});
        group.captions << (verdict && verdict->isRejected ? "✗ " + sound.label.name : sound.label.name + '?');
    }
    std::vector<Tile> tiles = soundTiles(group, workspace_.state(), workspace_.swatches());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        tiles[i].figure = QLocale().toString(shown()[i].label.confidence.value_or(0), 'f', 2);
        tiles[i].details += '\n' + Tr::tr("Score: %1").arg(tiles[i].figure);
        if (const CallExample* verdict = verdictOn(shown()[i]); verdict && !verdict->isRejected) {
            tiles[i].caption = "✓ " + verdict->name;
            tiles[i].swatch = workspace_.swatches().ofName(verdict->name);
        }
    }
    panel_->gallery->setTiles(std::ssize(tiles), [tiles](Index tile) { return tiles[tile]; });
    panel_->results->setHint(Tr::tr("There are no sounds to show."));

    const auto rejected = static_cast<qlonglong>(std::ranges::count_if(examples_, &CallExample::isRejected));
    QStringList status{Tr::tr("Detections: %L1. Examples: %L2. Rejected: %L3.")
                           .arg(static_cast<qlonglong>(learned_->detectionCount))
                           .arg(static_cast<qlonglong>(examples_.size()) - rejected)
                           .arg(rejected)};
    if (!learned_->taught.heardAll)
        status << Tr::tr("These are from a sample of the audio. Save the detections to search all of it.");
    if (panel_->view->currentIndex() == DetectPanel::ToJudge)
        status << Tr::tr("It is unsure of these. Accept or reject each, and it learns again.");
    else if (learned_->detectionCount > mostDetectionsShown)
        status << Tr::tr("The best %L1 are shown.").arg(static_cast<qlonglong>(mostDetectionsShown));
    panel_->status->setText(status.join(' '));
}

void DetectController::judge(bool isRejected)
{
    const std::vector<Index> selected = panel_->gallery->selectedTiles();
    std::vector<CallExample> verdicts;
    for (const Index tile : selected)
        if (const WeighedSound& sound = shown()[tile]; !verdictOn(sound))
            verdicts.push_back({sound.label, learned_->recordings[sound.recording], isRejected});
    if (verdicts.empty()) {
        Q_EMIT workspace_.notesToShow({Tr::tr("Select sounds that have no verdict yet. Undo takes a verdict back.")});
        return;
    }
    if (!workspace_.edit(Tr::tr("judging sounds"), [&](Project& project) { storeVerdicts(project, verdicts); }))
        return;
    const auto isOpen = [this](const WeighedSound& sound) { return !verdictOn(sound); };
    const auto next = std::find_if(shown().begin() + selected.back(), shown().end(), isOpen);
    if (next != shown().end()) {
        const auto tile = static_cast<int>(next - shown().begin());
        panel_->gallery->setCurrentIndex(panel_->gallery->model()->index(tile, 0));
        Q_EMIT panel_->gallery->tileChosen(tile);
    } else if (std::ranges::none_of(shown(), isOpen)) {
        learn();
    }
}

void DetectController::saveDetections()
{
    const auto learned = learned_;
    const QString path = askForSavePath(&window_, Tr::tr("Save"), Tr::tr("detections"), {"csv"});
    if (path.isEmpty())
        return;
    workspace_.jobs().run(
        {"save " + path, Tr::tr("Finding calls"), {}, true},
        [learned, path](const Job& job) {
            QByteArray table = callsHeader();
            const auto add = [&](const Recording& recording, const Labels& calls) {
                table += callRows(recording, calls);
            };
            QStringList problems = taughtCalls(learned->taught, learned->recordings, add, job.context.task);
            writeFile(path, table);
            return problems;
        },
        [this, path](const QStringList& problems) {
            tellSaved(workspace_, path);
            if (!problems.isEmpty())
                Q_EMIT workspace_.problemsToShow(problems);
        });
}

void DetectController::saveDetector()
{
    const auto learned = learned_;
    const QString path = askForSavePath(&window_, Tr::tr("Save"), Tr::tr("calls"), {"detector"});
    if (!path.isEmpty())
        saveFile(workspace_, Tr::tr("Saving the detector"), path,
                 [learned, path](const Task&) { writeFile(path, learned->taught.detector.toFile()); });
}

} // namespace refrain
