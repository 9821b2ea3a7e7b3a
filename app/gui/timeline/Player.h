#pragma once

#include "core/audio/Playback.h"

#include <QThread>

#include <atomic>

namespace refrain {

/// Plays through the default sound device. Reading and the device live on a thread of their own.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject* parent = nullptr);
    ~Player() override;

    /// Starts a sound, and stops any that is playing.
    void play(const PlaybackRequest& request);
    void stop();
    bool isPlaying() const { return playing_; }

Q_SIGNALS:
    /// Gives the time in the recording that is being heard.
    void moved(double timeS);
    void playingChanged(bool playing);
    void failed(const QString& message);

private:
    class Output;
    void setPlaying(bool playing);

    QThread thread_;
    Output* output_ = nullptr;
    std::atomic<int> turn_ = 0; ///< Numbers the requests, so that all but the latest can be ignored.
    bool playing_ = false;
};

} // namespace refrain
