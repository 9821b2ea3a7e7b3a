#include "app/gui/motifs/MotifGallery.h"

#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/motifs/MotifsPanel.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/units/Gallery.h"

namespace refrain {

MotifGallery::MotifGallery(Workspace& workspace, MainWindow& window, MotifsPanel& panel)
    : Controller(workspace, window), panel_(panel)
{
    QAction* action = needsRecording(window.addCommand(MainWindow::AnalysisMenu, "findSimilar", Tr::tr("&Find similar"),
                                                       {Qt::CTRL | Qt::Key_F}, [this] { search(); }));
    action->setToolTip(Tr::tr("Search all recordings for sounds like the selected one (Ctrl+F)"));
    panel.search->setDefaultAction(action);
    connect(&panel, &MotifsPanel::groupChosen, this, [this] {
        panel_.name->clear();
        showGallery();
        panel_.gallery->scrollToTop();
    });
    connect(&panel, &MotifsPanel::groupClicked, this, [this] { hear(0); });
    connect(panel.gallery, &Gallery::tileChosen, this, &MotifGallery::hear);
    connect(panel.accept, &QToolButton::clicked, this, &MotifGallery::accept);
    connect(&workspace, &Workspace::labelsChanged, this, &MotifGallery::showGallery);
    for (const auto signal : {&Workspace::projectReplaced, &Workspace::recordingsChanged}) {
        connect(&workspace, signal, this, [this] {
            matches_.reset();
            pair_.reset();
            showGroups({});
        });
    }
}

void MotifGallery::setMotifs(std::vector<SoundGroup> motifs)
{
    motifs_ = std::move(motifs);
    pair_.reset();
    showGroups(chosen() ? chosen()->name : QString());
}

void MotifGallery::chooseMotifs()
{
    if (!motifs_.empty())
        showGroups(motifs_.front().name);
}

void MotifGallery::showPair(Id recording, TimeRange first, TimeRange second)
{
    pair_ = {.name = Tr::tr("Two places"),
             .swatch = {0, true},
             .sounds = {{recording, {first.fromS, first.toS}, noSimilarity},
                        {recording, {second.fromS, second.toS}, noSimilarity}},
             .ownCount = 2};
    showGroups(pair_->name);
}

std::optional<SearchExample> MotifGallery::example() const
{
    const Recording& recording = *workspace_.currentRecording();
    const TimeRange selection = window_.timeline().selection().value_or(TimeRange());
    if (const std::vector<LabelRef>& refs = workspace_.selectedLabels(); refs.size() == 1) {
        const ProjectLabel* label = findLabel(workspace_.state(), refs.front());
        if (label && refs.front().recording == recording.id &&
            (selection.lengthS() <= 0 || selection == TimeRange{label->onsetS, label->offsetS}))
            return SearchExample{recording, *label};
    }
    if (selection.lengthS() > 0)
        return SearchExample{recording, {selection.fromS, selection.toS}};
    return std::nullopt;
}

void MotifGallery::search()
{
    constexpr Index mostMatches = 100;
    const std::optional<SearchExample> wanted = example();
    if (!wanted) {
        Q_EMIT workspace_.notesToShow(
            {Tr::tr("Select a sound first: click a label, or drag with Shift on the spectrogram.")});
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
            showGroups(matches_->name);
            panel_.name->setText(wanted.label.name);
            panel_.gallery->scrollToTop();
            window_.showPanel(&panel_);
        });
}

void MotifGallery::showGroups(const QString& chosenName)
{
    std::vector<SoundGroup> groups;
    for (const auto& group : {matches_, pair_})
        if (group && !group->sounds.empty())
            groups.push_back(*group);
    groups.insert(groups.end(), motifs_.begin(), motifs_.end());
    // Going to a match in another recording changes the motifs, and must leave the choice among the matches alone.
    const bool sameTiles = chosen() && chosen()->name == chosenName && !groups.empty() && groups.front() == *chosen();
    panel_.setGroups(groups, chosenName);
    listed_ = std::move(groups);
    if (!sameTiles)
        showGallery();
}

const SoundGroup* MotifGallery::chosen() const
{
    return panel_.chosenGroup() >= 0 ? &listed_[panel_.chosenGroup()] : nullptr;
}

void MotifGallery::showGallery()
{
    const SoundGroup* group = chosen();
    panel_.accept->setEnabled(group);
    panel_.name->setEnabled(group);
    panel_.name->setPlaceholderText(group ? group->name : QString());
    const std::vector<Tile> tiles =
        group ? soundTiles(*group, workspace_.state(), workspace_.swatches()) : std::vector<Tile>();
    panel_.gallery->setTiles(std::ssize(tiles), [tiles](Index tile) { return tiles[tile]; });
}

void MotifGallery::hear(Index sound)
{
    const SearchMatch match = chosen()->sounds[sound];
    const TimeRange stretch{match.label.onsetS, match.label.offsetS};
    workspace_.reveal(match.recording, stretch);
    Q_EMIT workspace_.playRequested(match.recording, stretch);
}

void MotifGallery::accept()
{
    const SoundGroup& group = *chosen();
    std::vector<SearchMatch> sounds;
    for (const Index tile : panel_.gallery->selectedTiles())
        sounds.push_back(group.sounds[tile]);
    if (sounds.empty() && group == matches_) { // The tail of a ranking is mostly other sounds.
        Q_EMIT workspace_.notesToShow(
            {Tr::tr("Select the matches to keep: click the first, then the last with Shift.")});
        return;
    }
    if (sounds.empty())
        sounds.assign(group.sounds.begin(), group.sounds.begin() + group.ownCount);
    const QString typed = panel_.name->text().trimmed(), name = typed.isEmpty() ? group.name : typed;
    LabelledMatches counts;
    if (!workspace_.edit(Tr::tr("adding labels"),
                         [&](Project& project) { counts = labelMatches(project, sounds, name); }))
        return;
    const ProjectState& state = workspace_.state();
    const auto [added, unitsReplaced] = counts;
    QString note = Tr::tr("Labels added to %1: %2.")
                       .arg(state.labelSet(shownAs(state, activeSet(state)->id))->name, QString::number(added));
    if (unitsReplaced > 0)
        note += ' ' + Tr::tr("Units that they rename or replace: %1.").arg(unitsReplaced);
    if (added < std::ssize(sounds))
        note += ' ' + Tr::tr("Sounds that it had already: %1.").arg(std::ssize(sounds) - added);
    Q_EMIT workspace_.notesToShow({note});
}

} // namespace refrain
