#pragma once

#include "app/gui/shell/Controller.h"

class QComboBox;

namespace refrain {

class Player;
class Playhead;

/// Adds the commands for playing, looping, speed and band, and moves the playhead over the timeline.
class PlayController : public Controller {
public:
    PlayController(Workspace& workspace, MainWindow& window);

    /// Plays a stretch of a recording that is not in the project.
    void playFile(const QString& path, int channel, TimeRange stretch);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSpeedBox();
    void togglePlay();
    void play(Id recording, TimeRange stretch);
    void replay();
    void playClickedWord();
    std::pair<double, double> chosenBand(Id recording, TimeRange stretch) const;
    std::optional<int> channelOfLabelAt(Id recording, TimeRange stretch) const;
    void movePlayhead(double timeS);

    Player* player_;
    Playhead* playhead_;
    QAction* loop_;
    QAction* bandOnly_;
    QComboBox* speed_;
    Id recording_ = 0;
    TimeRange stretch_;
    double heardS_ = 0;
    bool tabbedIn_ = false; ///< The focus came by the Tab key.
    bool mute_ = false;     ///< After a failure, clicks on units do not repeat its message.
};

} // namespace refrain
