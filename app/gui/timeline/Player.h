#pragma once

#include "core/audio/Playback.h"

#include <QThread>

namespace refrain {

/// Plays through the default sound device. Reading and the device live on a thread of their own.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject* parent = nullptr);
    ~Player() override;

    /// Takes the place of whatever is playing.
    void play(const PlaybackRequest& request);
    void stop();
    bool isPlaying() const { return playing_; }

Q_SIGNALS:
    /// The time in the recording that is being heard.
    void moved(double timeS);
    void playingChanged(bool playing);
    void failed(const QString& message);

private:
    class Output;
    void setPlaying(bool playing);

    QThread thread_;
    Output* output_ = nullptr;
    int turn_ = 0; ///< Counts calls, so that news of an earlier sound is dropped.
    bool playing_ = false;
};

} // namespace refrain
