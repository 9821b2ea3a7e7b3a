#include "app/gui/units/VoicesController.h"

#include "app/gui/shell/ChangeParameters.h"
#include "app/gui/shell/Thumbnails.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/project/LabelEdits.h"
#include "widgets/common/Placeholder.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/units/VoicesPanel.h"

namespace refrain {
namespace {

std::vector<Tile> noiseTiles(const Analysis& analysis, const ProjectState& project)
{
    std::vector<Tile> tiles;
    for (const auto& [id, found] : analysis.recordingUnits) {
        const Recording* recording = project.recording(id);
        const QString name = recording ? recording->name() : QString();
        for (const Unit& noise : recording ? setAsideSounds(*found) : std::vector<Unit>()) {
            const ForegroundSettings& view = analysis.units->voice(noise.voice).settings.foreground;
            tiles.push_back({.recording = id,
                             .stretch = {noise.onsetS, noise.offsetS},
                             .leastSpanS = 2 * Voice::unitHops * view.hopS,
                             .swatch = {0, true},
                             .caption = Tr::tr("%L1 s").arg(noise.onsetS, 0, 'f', 1),
                             .details = name,
                             .band = TileBand{view.minHz, view.maxHz}});
        }
    }
    return tiles;
}

} // namespace

VoicesController::VoicesController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QAction* add = needsRecording(window.addCommand(MainWindow::AnalysisMenu, "addVoice",
                                                    Tr::tr("Add a &voice like the selected box"), {},
                                                    [this] { addFromSelection(); }));
    auto* thumbnails = new Thumbnails(workspace, this);
    panel_ = new VoicesPanel([thumbnails](const Tile& tile) { return thumbnails->picture(tile); }, add);
    page_ = new Placeholder(panel_, Tr::tr("Open recordings and press Analyse. The voices in them appear here."));
    page_->setObjectName("voicesPage");
    window.addPanel(MainWindow::CataloguePage, Tr::tr("Voices"), page_, Glyph::Band);

    connect(thumbnails, &Thumbnails::ready, panel_, &VoicesPanel::redraw);
    connect(panel_, &VoicesPanel::shown, this, &VoicesController::refresh);
    connect(panel_, &VoicesPanel::tileChosen, this, [this](const Tile& tile) {
        if (!workspace_.state().recording(tile.recording))
            return;
        workspace_.reveal(tile.recording, tile.stretch);
        Q_EMIT workspace_.playRequested(tile.recording, tile.stretch);
    });
    connect(panel_, &VoicesPanel::switched, this, [this](int voice, bool on) {
        changeVoices([&](std::vector<ListedVoice>& voices) {
            voices[voice].isOn = on;
            std::ranges::stable_sort(voices, std::greater(), &ListedVoice::isOn);
        });
    });
    connect(panel_, &VoicesPanel::madeMain, this, [this](int voice) {
        changeVoices([&](std::vector<ListedVoice>& voices) {
            voices[voice].isOn = true;
            std::rotate(voices.begin(), voices.begin() + voice, voices.begin() + voice + 1);
        });
    });
    connect(panel_, &VoicesPanel::adjustRequested, this, [this](int voice) {
        const std::shared_ptr<const Analysis> asked = shown_;
        const std::optional<Voice> chosen = askForVoice(&window_, listedVoices(asked->fitted)[voice].voice);
        if (chosen && shown_ == asked)
            changeVoices([&](std::vector<ListedVoice>& voices) { voices[voice].voice = *chosen; });
    });
    follow([this] { refresh(); }, &Workspace::analysisChanged);
}

void VoicesController::refresh()
{
    const std::shared_ptr<const Analysis>& analysis = workspace_.analysis();
    page_->setEmpty(!analysis || !analysis->units);
    if (!panel_->isVisible() || !analysis || !analysis->units) {
        shown_.reset();
    } else if (std::exchange(shown_, analysis) != analysis) {
        panel_->setVoices(summariseVoices(*analysis));
        panel_->setNoises(noiseTiles(*analysis, workspace_.state()));
    }
}

void VoicesController::addFromSelection()
{
    const std::vector<LabelRef>& selected = workspace_.selectedLabels();
    const ProjectLabel* label = selected.size() == 1 ? findLabel(workspace_.state(), selected.front()) : nullptr;
    const Box box = label ? Box(*label) : window_.timeline().selectedBox().value_or(Box());
    if (box.lengthS() <= 0 || box.highHz.value_or(0) <= box.lowHz.value_or(0)) {
        Q_EMIT workspace_.problemsToShow(
            {Tr::tr("First drag a box around one sound of the voice, on the spectrogram.")});
        return;
    }
    const Voice voice = Voice::around(box.lowHz.value_or(0), *box.highHz, box.lengthS());
    changeVoices([&](std::vector<ListedVoice>& voices) { voices.push_back({voice}); });
}

void VoicesController::changeVoices(const std::function<void(std::vector<ListedVoice>&)>& change)
{
    // Without an analysis, a new voice is the only one.
    const std::shared_ptr<const Analysis> analysis = workspace_.analysis();
    const bool hasVoices = analysis && analysis->units;
    std::vector<ListedVoice> voices = hasVoices ? listedVoices(analysis->fitted) : std::vector<ListedVoice>();
    change(voices);
    if (changeParameters(workspace_, [&](Parameters& parameters) {
            parameters = withVoices(parameters, hasVoices ? &analysis->fitted : nullptr, voices);
        }))
        Q_EMIT workspace_.analysisRequested();
}

} // namespace refrain
