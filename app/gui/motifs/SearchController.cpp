#include "app/gui/motifs/SearchController.h"

#include "app/gui/motifs/LabelSounds.h"
#include "app/gui/shell/Thumbnails.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"
#include "widgets/motifs/SearchPanel.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/units/Gallery.h"

namespace refrain {

SearchController::SearchController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    auto* thumbnails = new Thumbnails(workspace, this);
    panel_ = new SearchPanel([thumbnails](const Tile& tile) { return thumbnails->picture(tile); });
    window.addPanel(MainWindow::FindPage, Tr::tr("Similar sounds"), panel_, Glyph::Find);
    QAction* action = needsRecording(window.addCommand(MainWindow::AnalysisMenu, "findSimilar", Tr::tr("&Find similar"),
                                                       {Qt::CTRL | Qt::Key_F}, [this] { search(); }));
    action->setToolTip(Tr::tr("Search all recordings for sounds like the selected one (Ctrl+F)"));
    action->setIcon(glyphIcon(Glyph::Find));
    action->setIconVisibleInMenu(false);
    panel_->search->setDefaultAction(action);
    connect(thumbnails, &Thumbnails::ready, this, [this] { panel_->gallery->redraw(); });
    connect(panel_->gallery, &Gallery::tileChosen, this, [this](Index tile) {
        const SearchMatch match = matches_.sounds[tile];
        const TimeRange stretch{match.label.onsetS, match.label.offsetS};
        workspace_.reveal(match.recording, stretch);
        Q_EMIT workspace_.playRequested(match.recording, stretch);
    });
    connect(panel_->accept, &QToolButton::clicked, this, &SearchController::accept);
    connect(&workspace, &Workspace::labelsChanged, this, &SearchController::showMatches);
    follow(
        [this] {
            matches_ = {};
            showMatches();
        },
        &Workspace::projectReplaced, &Workspace::recordingsChanged);
}

std::optional<SearchExample> SearchController::example() const
{
    const Recording& recording = *workspace_.currentRecording();
    const TimeRange selection = window_.timeline().selection().value_or(TimeRange());
    if (const std::vector<LabelRef>& refs = workspace_.selectedLabels(); refs.size() == 1) {
        const ProjectLabel* label = findLabel(workspace_.state(), refs.front());
        if (label && refs.front().recording == recording.id &&
            (selection.lengthS() <= 0 || selection == TimeRange{label->onsetS, label->offsetS}))
            return SearchExample{recording, *label};
    }
    if (const std::optional<Box>& box = window_.timeline().selectedBox(); box && box->lengthS() > 0)
        return SearchExample{recording, {*box, {}}};
    return std::nullopt;
}

void SearchController::search()
{
    constexpr Index mostMatches = 100;
    const std::optional<SearchExample> wanted = example();
    if (!wanted) {
        Q_EMIT workspace_.notesToShow({Tr::tr("Select a sound first: click a label, or drag on the spectrogram.")});
        return;
    }
    workspace_.jobs().run(
        {"search by example", Tr::tr("Searching")},
        [source = workspace_.sceneSource(), wanted = *wanted](const Job& job) {
            const Parameters parameters = quickSettingsFor(source).value_or(source.project.parameters());
            return searchByExample({&wanted, 1}, source.project.recordings, parameters, mostMatches, job.context);
        },
        [this, wanted = *wanted](SearchResults results) {
            if (!results.notes.isEmpty())
                Q_EMIT workspace_.notesToShow(results.notes);
            std::vector<SearchMatch>& sounds = results.matches.front();
            sounds.insert(sounds.begin(), {wanted.recording.id, wanted.label, noSimilarity});
            std::erase_if(sounds,
                          [this](const SearchMatch& sound) { return !workspace_.state().recording(sound.recording); });
            matches_ = {Tr::tr("Matches"), {0, true}, sounds, {Tr::tr("Example")}, std::ssize(sounds)};
            showMatches();
            panel_->name->setText(wanted.label.name);
            panel_->gallery->scrollToTop();
            window_.showPanel(panel_);
        });
}

void SearchController::showMatches()
{
    const std::vector<Tile> tiles = soundTiles(matches_, workspace_.state(), workspace_.swatches());
    panel_->gallery->setTiles(std::ssize(tiles), [tiles](Index tile) { return tiles[tile]; });
    panel_->results->setEmpty(tiles.empty());
    panel_->accept->setEnabled(!tiles.empty());
    panel_->name->setEnabled(!tiles.empty());
}

void SearchController::accept()
{
    std::vector<SearchMatch> sounds;
    for (const Index tile : panel_->gallery->selectedTiles())
        sounds.push_back(matches_.sounds[tile]);
    if (sounds.empty()) // The tail of a ranking is mostly other sounds.
        return Q_EMIT workspace_.notesToShow(
            {Tr::tr("Select the matches to keep: click the first, then the last with Shift.")});
    const QString typed = panel_->name->text().trimmed();
    labelSounds(workspace_, sounds, typed.isEmpty() ? matches_.name : typed);
}

} // namespace refrain
