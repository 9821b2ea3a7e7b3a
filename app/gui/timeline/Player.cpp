#include "app/gui/timeline/Player.h"

#include "core/base/Error.h"
#include "core/text/Text.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace refrain {

/// The sound device and the reading of audio, which live on the player's thread.
class Player::Output : public QObject {
public:
    explicit Output(Player& player) : player_(player), timer_(new QTimer(this))
    {
        connect(timer_, &QTimer::timeout, this, [this] { guarded([this] { feed(); }); });
    }

    void start(const PlaybackRequest& request, int turn)
    {
        stop();
        if (turn != player_.turn_) // Opening a long file takes time, so overtaken requests must not queue up.
            return;
        turn_ = turn;
        guarded([&] {
            const QAudioDevice device = QMediaDevices::defaultAudioOutput();
            if (device.isNull())
                fail(Tr::tr("There is no sound device, so Refrain cannot play. Everything else works."));
            format_ = device.preferredFormat();
            format_.setSampleFormat(QAudioFormat::Int16);
            playback_ = std::make_unique<Playback>(request, format_.sampleRate());
            sink_ = new QAudioSink(device, format_);
            sink_->setBufferSize(format_.bytesForDuration(bufferUs));
            if (!(stream_ = sink_->start()))
                fail(Tr::tr("The sound device “%1” could not be opened.").arg(device.description()));
            sent_ = sound_ = 0;
            timer_->start(15);
        });
    }

    void stop()
    {
        timer_->stop();
        if (QAudioSink* sink = std::exchange(sink_, nullptr)) {
            sink->reset();
            // Qt 6.4's PulseAudio sink processes events in its destructor, which would run the next start() here.
            sink->deleteLater();
        }
        playback_.reset();
        unsent_.clear();
    }

private:
    static constexpr qint64 bufferUs = 120'000;

    /// Fills the device's buffer. Silence follows the sound until all of it is heard, since stopping drops the buffer.
    void feed()
    {
        if (sink_->error() != QAudio::NoError && sink_->error() != QAudio::UnderrunError)
            fail(Tr::tr("The sound device stopped working."));
        std::vector<float> block(unsent_.isEmpty() ? sink_->bytesFree() / format_.bytesPerFrame() : 0);
        sound_ += playback_->fill(block);
        sent_ += std::ssize(block);
        for (const float sample : block) {
            const auto value = static_cast<qint16>(std::lround(sample * 32767));
            for (int channel = 0; channel < format_.channelCount(); ++channel)
                unsent_.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
        if (!unsent_.isEmpty())
            unsent_.remove(0, std::max<qint64>(stream_->write(unsent_), 0));
        const Index queued =
            std::max<Index>(sink_->bufferSize() / format_.bytesPerFrame(), format_.framesForDuration(bufferUs));
        const Index heard = std::max<Index>(sent_ - queued, 0);
        tell([player = &player_, timeS = playback_->timeAt(heard)] { Q_EMIT player->moved(timeS); });
        if (heard > sound_ + queued)
            end();
    }

    void end()
    {
        stop();
        tell([player = &player_] { player->setPlaying(false); });
    }

    void guarded(const std::function<void()>& action)
    {
        try {
            action();
        } catch (const Error& error) {
            end();
            tell([player = &player_, message = QString(error.what())] { Q_EMIT player->failed(message); });
        }
    }

    void tell(const std::function<void()>& news) const
    {
        QMetaObject::invokeMethod(&player_, [player = &player_, turn = turn_, news] {
            if (player->turn_ == turn)
                news();
        });
    }

    Player& player_;
    QTimer* timer_;
    int turn_ = 0;
    QAudioFormat format_;
    std::unique_ptr<Playback> playback_;
    QAudioSink* sink_ = nullptr;
    QIODevice* stream_ = nullptr;
    QByteArray unsent_;
    Index sent_ = 0;  ///< The frames sent to the device, including the silence at the end.
    Index sound_ = 0; ///< The frames sent before that silence.
};

Player::Player(QObject* parent) : QObject(parent), output_(new Output(*this))
{
    output_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, output_, &QObject::deleteLater);
    thread_.start(QThread::HighPriority);
}

Player::~Player()
{
    ++turn_;
    QMetaObject::invokeMethod(output_, [this] { // After all earlier requests, so that none is left to run later.
        output_->stop();
        thread_.quit();
    });
    thread_.wait();
}

void Player::play(const PlaybackRequest& request)
{
    QMetaObject::invokeMethod(output_, [output = output_, request, turn = ++turn_] { output->start(request, turn); });
    setPlaying(true);
}

void Player::stop()
{
    ++turn_;
    QMetaObject::invokeMethod(output_, [output = output_] { output->stop(); });
    setPlaying(false);
}

void Player::setPlaying(bool playing)
{
    if (std::exchange(playing_, playing) != playing)
        Q_EMIT playingChanged(playing);
}

} // namespace refrain
