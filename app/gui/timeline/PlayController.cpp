#include "app/gui/timeline/PlayController.h"

#include "app/gui/timeline/Player.h"
#include "core/scene/data/ViewSettings.h"
#include "core/text/Text.h"
#include "widgets/timeline/LaneView.h"
#include "widgets/timeline/Playhead.h"

namespace refrain {

PlayController::PlayController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), player_(new Player(this)), playhead_(new Playhead(window.timeline())),
      speed_(new QComboBox)
{
    const auto menu = MainWindow::PlayMenu;
    QAction* toggle =
        needsRecording(window.addCommand(menu, "play", Tr::tr("&Play"), {Qt::Key_Space}, [this] { togglePlay(); }));
    toggle->setToolTip(Tr::tr("Play the selection, or from the cursor (Space)"));
    loop_ = window.addCommand(menu, "loop", Tr::tr("&Loop"), {Qt::CTRL | Qt::Key_L}, [this] { replay(); });
    loop_->setToolTip(Tr::tr("Play the selection over and over"));
    bandOnly_ =
        window.addCommand(menu, "bandOnly", Tr::tr("Only this &band"), {Qt::CTRL | Qt::Key_B}, [this] { replay(); });
    bandOnly_->setToolTip(Tr::tr("Play only the band of the selected label, or else the band in view"));
    window.toolBar().addSeparator();
    window.addTool(toggle, Glyph::Play);
    addSpeedBox();
    for (QAction* option : {loop_, bandOnly_}) {
        option->setCheckable(true);
        window.addTool(option, option == loop_ ? Glyph::Loop : Glyph::Band, false);
    }
    window.toolBar().addSeparator();

    const auto showPlaying = [this, toggle](bool playing) {
        toggle->setIcon(glyphIcon(playing ? Glyph::Stop : Glyph::Play));
        if (!playing)
            playhead_->setTime({});
    };
    showPlaying(false);
    connect(player_, &Player::playingChanged, this, showPlaying);
    connect(player_, &Player::moved, this, &PlayController::movePlayhead);
    connect(player_, &Player::failed, this, [this](const QString& message) {
        if (!std::exchange(mute_, true))
            Q_EMIT workspace_.problemsToShow({message});
    });
    connect(&workspace, &Workspace::playRequested, this, &PlayController::play);
    connect(&workspace, &Workspace::projectReplaced, player_, &Player::stop);
    connect(&window.timeline(), &Timeline::selectionChanged, this, &PlayController::playClickedWord);
    QApplication::instance()->installEventFilter(this);
}

/// Space plays from anywhere, except that someone who has tabbed to a control needs it to work that control.
bool PlayController::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        tabbedIn_ =
            (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && watched != &window_.timeline();
    } else if (event->type() == QEvent::ShortcutOverride && tabbedIn_ &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return false;
}

void PlayController::playClickedWord()
{
    constexpr double wordsEachSide = 8; // A word alone is too short to hear.
    const Timeline& timeline = window_.timeline();
    const LaneView* lane = timeline.laneViewAt(timeline.mapFromGlobal(QCursor::pos()));
    const auto* words = lane ? std::get_if<LanePoints>(&lane->picture()) : nullptr;
    if (const auto cursor = timeline.selection(); words && cursor && cursor->lengthS() == 0 && !player_->isPlaying()) {
        const double reachS = wordsEachSide * words->stepS;
        play(timeline.scene().recording, {std::max(cursor->fromS - reachS, 0.0), cursor->fromS + reachS});
    }
}

void PlayController::addSpeedBox()
{
    for (const int slower : {20, 10, 8, 4, 2})
        speed_->addItem(QString("1/%1 ×").arg(slower), 1.0 / slower);
    for (const int faster : {1, 2, 4, 8, 10, 20})
        speed_->addItem(QString("%1 ×").arg(faster), static_cast<double>(faster));
    speed_->setCurrentIndex(speed_->findData(1.0));
    speed_->setMaxVisibleItems(speed_->count());
    speed_->setObjectName("speed");
    speed_->setAccessibleName(Tr::tr("Playing speed"));
    speed_->setToolTip(
        Tr::tr("The playing speed. Slower brings bats down into hearing, and faster brings blue whales up."));
    speed_->setFocusPolicy(Qt::TabFocus); // So that Space still plays after a speed is picked.
    window_.toolBar().addWidget(speed_);
    connect(speed_, &QComboBox::currentIndexChanged, this, &PlayController::replay);
    for (const auto& [name, text, key, step] :
         {std::tuple("slower", Tr::tr("&Slower"), Qt::Key_Comma, -1), {"faster", Tr::tr("&Faster"), Qt::Key_Period, 1}})
        window_.addCommand(MainWindow::PlayMenu, name, text, {Qt::CTRL | key}, [this, step = step] {
            speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + step, 0, speed_->count() - 1));
        });
}

void PlayController::togglePlay()
{
    Timeline& timeline = window_.timeline();
    const std::optional<TimeRange> selection = timeline.selection();
    if (player_->isPlaying()) {
        player_->stop();
        if (recording_ == timeline.scene().recording && (!selection || selection->lengthS() == 0))
            timeline.setSelection(TimeRange{heardS_, heardS_}); // Space again goes on from here.
        return;
    }
    mute_ = false;
    const double fromS = selection.value_or(timeline.range()).fromS; // The view may start in a joined file.
    const TimeRange onwards{fromS >= 0 && fromS < timeline.scene().durationS ? fromS : 0, timeline.scene().durationS};
    play(timeline.scene().recording, selection && selection->lengthS() > 0 ? *selection : onwards);
}

void PlayController::replay()
{
    if (player_->isPlaying())
        play(recording_, loop_->isChecked() ? stretch_ : TimeRange{heardS_, stretch_.toS});
}

void PlayController::play(Id recording, TimeRange stretch)
{
    const Recording* source = workspace_.state().recording(recording);
    if (!source)
        return;
    recording_ = recording;
    stretch_ = stretch;
    heardS_ = stretch.fromS;
    const auto [lowHz, highHz] = bandOnly_->isChecked() ? chosenBand(recording, stretch) : std::pair(0.0, 0.0);
    const ProjectState& state = workspace_.state();
    const int shown = ViewSettings::of(state)[viewKeys::channel].value_or(state.parameters()[keys::channel]);
    const int channel = source->channelOf(channelOfLabelAt(recording, stretch), std::min(shown, source->info.channels));
    player_->play({source->sound(), channel, stretch.fromS, stretch.toS, speed_->currentData().toDouble(),
                   loop_->isChecked(), lowHz, highHz});
}

void PlayController::playFile(const QString& path, int channel, TimeRange stretch)
{
    recording_ = 0;
    player_->play({path, channel, stretch.fromS, stretch.toS, speed_->currentData().toDouble()});
}

/// Returns the channel of the label that is being played, if any. A selected label goes before others at the same
/// times.
std::optional<int> PlayController::channelOfLabelAt(Id recording, TimeRange stretch) const
{
    const std::vector<LabelRef>& selected = workspace_.selectedLabels();
    const ProjectState& state = workspace_.state();
    const std::optional<Box>& box = window_.timeline().selectedBox();
    std::optional<int> channel = box && box->onsetS == stretch.fromS ? box->channel : std::nullopt;
    for (const LabelSet& set : state.labelSets) {
        const auto labels = state.labels(set.id, recording);
        for (auto at = std::ranges::lower_bound(*labels, stretch.fromS, {}, &Box::onsetS);
             at != labels->end() && at->onsetS == stretch.fromS; ++at) {
            const ProjectLabel& label = *at;
            if (label.offsetS != stretch.toS)
                continue;
            if (!selected.empty() && selected.front() == LabelRef{set.id, recording, label.id})
                return label.channel;
            channel = channel ? channel : label.channel;
        }
    }
    return channel;
}

std::pair<double, double> PlayController::chosenBand(Id recording, TimeRange stretch) const
{
    if (const std::vector<LabelRef>& selected = workspace_.selectedLabels(); !selected.empty())
        for (const ProjectLabel& label : *workspace_.state().labels(selected.front().set, recording))
            if (label.id == selected.front().label && label.lowHz && label.highHz && label.onsetS < stretch.toS &&
                label.offsetS > stretch.fromS)
                return {*label.lowHz, *label.highHz};
    if (const std::optional<Box>& box = window_.timeline().selectedBox();
        box && box->lowHz && box->highHz && box->offsetS == stretch.toS)
        return {*box->lowHz, *box->highHz};
    const LaneView* view = window_.timeline().laneView("spectrogram");
    return view ? std::pair(view->lane().low, view->lane().high) : std::pair(0.0, 0.0);
}

void PlayController::movePlayhead(double timeS)
{
    Timeline& timeline = window_.timeline();
    const TimeRange view = timeline.range();
    const bool shown = recording_ == timeline.scene().recording;
    // Turns the page when the playhead runs off it, but leaves a user who has looked elsewhere in peace.
    if (shown && std::exchange(heardS_, timeS) <= view.toS && timeS > view.toS)
        timeline.setRange({timeS, timeS + view.lengthS()});
    heardS_ = timeS;
    playhead_->setTime(shown ? std::optional(timeS) : std::nullopt);
}

} // namespace refrain
