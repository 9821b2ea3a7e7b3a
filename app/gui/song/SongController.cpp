#include "app/gui/song/SongController.h"

#include "app/gui/shell/EditMany.h"
#include "app/gui/shell/TablesFolder.h"
#include "core/base/Error.h"
#include "core/project/LabelEdits.h"
#include "core/text/OutputGuard.h"
#include "core/text/Text.h"
#include "widgets/song/SongFiles.h"
#include "widgets/song/SongPanel.h"

namespace refrain {
namespace {

constexpr auto songReportJob = "song-report", songComparisonJob = "song-comparison";

std::pair<Id, TimeRange> rangeOfPassage(const SongStructure& structure, SongStructure::Passage passage)
{
    const Box box = structure.boxOf(passage);
    return {structure.sequenceOf(passage.first).recording, {box.onsetS, box.offsetS}};
}

} // namespace

SongController::SongController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), panel_(new SongPanel)
{
    window.addPanel(MainWindow::StudyPage, Tr::tr("Song"), panel_, Glyph::Lines);
    window.addCommand(MainWindow::AnalysisMenu, "proposeSong", Tr::tr("Propose p&hrases, themes and songs"), {},
                      [this] {
                          window_.showPanel(panel_);
                          propose();
                      });
    connect(panel_, &SongPanel::proposalRequested, this, &SongController::propose);
    connect(panel_, &SongPanel::removalRequested, this, [this] {
        editMany(workspace_, labelCount(workspace_.state()), Tr::tr("removing the song lanes"), removeLanes);
    });
    connect(panel_, &SongPanel::transcriptionRequested, this, &SongController::openTranscription);
    connect(panel_, &SongPanel::exportRequested, this, &SongController::exportAll);
    connect(panel_, &SongPanel::sourceChosen, this, &SongController::refresh);
    connect(panel_, &SongPanel::comparedChosen, this, [this] { comparedWasChosen_ = true; });
    connect(panel_, &SongPanel::viewChanged, this, &SongController::showView);
    connect(panel_, &SongPanel::themeChosen, this, [this](int theme) { playNextRendition(theme); });
    connect(panel_, &SongPanel::itemChosen, this, &SongController::playItem);
    connect(panel_, &SongPanel::cellChosen, this, &SongController::playCell);
    connect(panel_, &SongPanel::shown, this, [this] {
        if (stale_)
            refresh();
    });
    connect(&workspace.jobs(), &JobRunner::ended, this, [this](const QString& key) {
        if (key == songComparisonJob && comparing_ && !workspace_.jobs().isRunning(key))
            panel_->showHint(Tr::tr("The comparison was cancelled."));
    });
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        comparedWasChosen_ = false;
        setReport(nullptr);
    });
    follow(
        [this] {
            const LaneSettings now = laneSettings(workspace_.state());
            const bool changed = std::exchange(stored_, now) != now;
            if (changed)
                panel_->setSettings(now.structure);
            listSources(changed ? now.unitSet : panel_->settings().unitSet);
            if (changed || !showsTranscription())
                refresh();
        },
        &Workspace::labelsChanged, &Workspace::recordingsChanged, &Workspace::settingsChanged);
}

void SongController::listSources(Id chosen)
{
    std::vector<std::pair<Id, QString>> sources;
    for (const LabelSet* set : shownSets(workspace_.state()))
        sources.emplace_back(set->id, set->name);
    if (!transcriptionName_.isEmpty())
        sources.emplace_back(0, transcriptionName_);
    panel_->setSources(sources, chosen);
}

bool SongController::showsTranscription() const
{
    return !transcriptionName_.isEmpty() && panel_->settings().unitSet == 0;
}

const Swatches* SongController::swatches() const
{
    return report_ && report_->structure.hasTimes() ? &workspace_.swatches() : nullptr;
}

void SongController::propose()
{
    if (showsTranscription())
        return refresh();
    const LaneSettings settings = panel_->settings();
    workspace_.jobs().run(
        {"song-proposal", Tr::tr("Finding phrases and themes")},
        [project = workspace_.state(), settings](const Job& job) {
            return proposeLanes(project, settings, job.context.task);
        },
        [this](SongProposal proposal) {
            editMany(
                workspace_, labelCount(workspace_.state()), Tr::tr("proposing phrases, themes and songs"),
                [proposal = std::move(proposal)](Project& project) { storeLanes(project, proposal); },
                [this] { Q_EMIT workspace_.notesToShow(editedLanesNote(workspace_.state())); });
        });
}

void SongController::openTranscription()
{
    const QString path = QFileDialog::getOpenFileName(&window_, Tr::tr("Open a transcription"), {},
                                                      Tr::tr("Tables (*.txt *.csv *.tsv);;All files (*)"));
    if (path.isEmpty())
        return;
    workspace_.jobs().run(
        {"song-transcription", Tr::tr("Reading the transcription")},
        [path](const Job&) {
            QStringList warnings;
            std::optional<Transcription> phrases = readTranscription(path, warnings);
            if (!phrases)
                failOn(path, Tr::tr("is not a transcription. That has a line for each phrase: population, singer, "
                                    "theme, id, then the units."));
            return std::pair(std::move(*phrases), warnings);
        },
        [this, path](std::pair<Transcription, QStringList> read) {
            transcription_.transcription = std::move(read.first);
            transcriptionName_ = QFileInfo(path).fileName();
            comparedWasChosen_ = false;
            Q_EMIT workspace_.notesToShow(read.second);
            listSources(0);
            refresh();
        });
}

void SongController::exportAll()
{
    const QString folder =
        report_ ? askForTablesFolder(&window_, {"phrases.csv", "themes.csv", "songs.csv"}) : QString();
    if (folder.isEmpty() || !report_)
        return;
    compare("song-export", [this, folder, report = report_](const SongComparison* comparison, const QString& why) {
        OutputGuard guard(folder, "song");
        QStringList notes = saveSongFiles(folder, "pdf", *report, comparison, swatches());
        notes += guard.takeNotes() + report->notes;
        notes.prepend(Tr::tr("The tables and figures are in %1.").arg(QDir::toNativeSeparators(folder)));
        Q_EMIT workspace_.notesToShow(notes + (comparison ? comparison->notes : QStringList{why}));
    });
}

void SongController::refresh()
{
    stale_ = !panel_->isVisible();
    if (stale_)
        return;
    const ProjectState& project = workspace_.state();
    const LaneSettings settings = panel_->settings();
    const auto show = [this](SongReport report) { setReport(std::make_shared<const SongReport>(std::move(report))); };
    if (showsTranscription())
        return workspace_.jobs().run(
            {songReportJob, Tr::tr("Finding themes and songs")},
            [source = transcription_, settings](const Job& job) {
                const Task& task = job.context.task;
                return reportOn(proposeStructure(source, settings.structure, task), task);
            },
            show);
    SongLanes lanes = storedLanes(project);
    if (lanes.empty() || isBlind(project) || sourceOfLanes(project) != settings.unitSet) {
        workspace_.jobs().cancel(songReportJob);
        return setReport(nullptr);
    }
    workspace_.jobs().run(
        {songReportJob},
        [project, settings, lanes = std::move(lanes)](const Job& job) {
            SongStructure structure = structureFromLanes(project, settings, lanes, job.context.task.silent());
            structure.notes = outdatedLanesNote(project) + structure.notes;
            return reportOn(std::move(structure), job.context.task);
        },
        show);
}

void SongController::setReport(std::shared_ptr<const SongReport> report)
{
    report_ = std::move(report);
    if (report_ && !comparedWasChosen_)
        panel_->setCompared(defaultComparison(report_->structure));
    panel_->showThemes(report_.get(), swatches());
    showView();
}

QString SongController::whyNoReport() const
{
    const ProjectState& project = workspace_.state();
    const LabelSet* chosen = project.labelSet(panel_->settings().unitSet);
    if (isBlind(project))
        return Tr::tr("Song structure is hidden while you label blind.");
    if (!chosen)
        return Tr::tr("Analyse or label recordings first, or open a transcription under More.");
    if (const LabelSet* source = project.labelSet(sourceOfLanes(project));
        source && source != chosen && project.labelSet(SetKind::Phrases))
        return Tr::tr("The lanes were proposed from “%1”. Press Propose to find them in “%2”.")
            .arg(source->name, chosen->name);
    return Tr::tr("Press Propose to find phrases, themes and songs. They appear as lanes above the units.");
}

void SongController::showView()
{
    comparing_ = false;
    comparison_.reset();
    workspace_.jobs().cancel(songComparisonJob);
    if (!report_)
        return panel_->showHint(whyNoReport());
    if (panel_->view() != SongPanel::Similarity)
        return panel_->showTransitions(
            *report_, panel_->view() == SongPanel::UnitTransitions ? Sung::Units : Sung::Themes, swatches());
    panel_->showHint(Tr::tr("Comparing…"));
    compare(songComparisonJob, [this](const SongComparison* comparison, const QString& why) {
        comparing_ = false;
        if (!comparison)
            return panel_->showHint(why);
        comparison_ = *comparison;
        panel_->showComparison(*comparison);
    });
    comparing_ = true;
}

void SongController::compare(const QString& jobKey,
                             const std::function<void(const SongComparison*, const QString&)>& done)
{
    ComparisonSettings settings = panel_->comparisonSettings();
    settings.seed = workspace_.state().parameters()[keys::seed];
    using Outcome = std::pair<std::optional<SongComparison>, QString>;
    workspace_.jobs().run(
        {jobKey, Tr::tr("Comparing songs")},
        [report = report_, settings, project = workspace_.state()](const Job& job) -> Outcome {
            try {
                return {compareSongs(report->structure, settings, project, job.context.task), {}};
            } catch (const Error& error) {
                return {std::nullopt, error.what()};
            }
        },
        [done](const Outcome& outcome) { done(outcome.first ? &*outcome.first : nullptr, outcome.second); });
}

void SongController::playNextRendition(int theme, int nextTheme)
{
    const SongStructure& structure = report_->structure;
    if (!structure.hasTimes())
        return;
    std::vector<SongStructure::Passage> renditions = structure.renditions();
    const auto themeOf = [&](SongStructure::Passage passage) { return structure.phrases[passage.first].theme; };
    std::erase_if(renditions, [&](SongStructure::Passage passage) { return themeOf(passage) == noTheme; });
    std::vector<std::pair<Id, TimeRange>> stretches;
    for (auto one = renditions.begin(); one != renditions.end(); ++one) {
        if (themeOf(*one) != theme)
            continue;
        if (nextTheme == noTheme)
            stretches.push_back(rangeOfPassage(structure, *one));
        else if (one + 1 != renditions.end() && themeOf(one[1]) == nextTheme &&
                 &structure.sequenceOf(one->first) == &structure.sequenceOf(one[1].first))
            stretches.push_back(rangeOfPassage(structure, {one->end - 1, one[1].first + 1}));
    }
    playNext(stretches);
}

void SongController::playNextUnits(const Symbols& types)
{
    std::vector<std::pair<Id, TimeRange>> stretches;
    for (const SongStructure::Sequence& sequence : report_->structure.sequences)
        for (std::size_t i = 0; i + types.size() <= sequence.units.size(); ++i)
            if (std::ranges::equal(types, std::span(sequence.types).subspan(i, types.size())))
                stretches.push_back(
                    {sequence.recording, {sequence.units[i].onsetS, sequence.units[i + types.size() - 1].offsetS}});
    playNext(stretches);
}

void SongController::playItem(int item)
{
    if (panel_->view() == SongPanel::ThemeTransitions)
        playNextRendition(item);
    else if (panel_->view() == SongPanel::UnitTransitions)
        playNextUnits({item});
    else if (comparison_ && report_->structure.hasTimes())
        playNext({rangeOfPassage(report_->structure, comparison_->items[item].example)});
}

void SongController::playCell(int row, const QString& rowName, const QString& columnName)
{
    const SongStructure& structure = report_->structure;
    const auto numberIn = [](const QStringList& names, const QString& name) {
        return static_cast<int>(names.indexOf(name));
    };
    if (panel_->view() == SongPanel::ThemeTransitions)
        playNextRendition(numberIn(structure.themeNames, rowName), numberIn(structure.themeNames, columnName));
    else if (panel_->view() == SongPanel::UnitTransitions)
        playNextUnits({numberIn(structure.typeNames, rowName), numberIn(structure.typeNames, columnName)});
    else if (comparison_)
        playItem(comparison_->tree.leafOrder()[row]);
}

void SongController::playNext(const std::vector<std::pair<Id, TimeRange>>& stretches)
{
    if (stretches.empty())
        return;
    const auto last = std::ranges::find(stretches, lastPlayed_,
                                        [](const auto& place) { return std::pair(place.first, place.second.fromS); });
    const auto& [recording, stretch] = stretches.end() - last > 1 ? last[1] : stretches.front();
    lastPlayed_ = {recording, stretch.fromS};
    if (!workspace_.state().recording(recording))
        return;
    workspace_.reveal(recording, stretch);
    Q_EMIT workspace_.playRequested(recording, stretch);
}

} // namespace refrain
