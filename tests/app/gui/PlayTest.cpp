#include "app/gui/timeline/Player.h"
#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"
#include "tests/support/Tones.h"

#include <QSignalSpy>

using namespace refrain;
using namespace refrain::test;

/// Real output, through a PulseAudio server of the test's own that has only a null sink.
class PlayTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QProcess server_;

    static qsizetype openStreams() { return toolOutput("pactl", {"list", "short", "sink-inputs"}).count('\n'); }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty())
            QSKIP("pulseaudio is not installed");
        const QString socket = folder_.filePath("socket");
        server_.setEnvironment(
            {"HOME=" + folder_.path(), "XDG_RUNTIME_DIR=" + folder_.path(), "DBUS_SESSION_BUS_ADDRESS=disabled:"});
        server_.start("pulseaudio",
                      {"-n", "--daemonize=no", "--exit-idle-time=60", "--use-pid-file=no", "--disable-shm", "-L",
                       "module-native-protocol-unix auth-anonymous=1 socket=" + socket, "-L",
                       "module-null-sink sink_name=test rate=48000 norewinds=1"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 30'000);
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
    }

    void cleanupTestCase()
    {
        server_.kill();
        server_.waitForFinished();
    }

    void spacePlaysTheSelectionOfTheShownChannelAtTheChosenSpeed()
    {
        std::vector<float> samples = sine(700, 8000, 16000, 0.05F);
        std::ranges::copy(sine(1200, 8000, 4000, 0.05F), samples.begin() + 8000);
        std::vector<float> stereo(2 * samples.size()); // The first channel is silent.
        for (std::size_t i = 0; i < samples.size(); ++i)
            stereo[2 * i + 1] = samples[i];
        writeWav(folder_.filePath("tones.wav"), stereo, 16000);
        // Two channels at 8000 Hz, in the header's fields for channels, sample rate, byte rate and frame size.
        writeFile(folder_.filePath("tones.wav"),
                  readFile(folder_.filePath("tones.wav"))
                      .replace(22, 12, QByteArray::fromHex("0200 401f0000 007d0000 0400")));
        QProcess recorder;
        recorder.start("parec", {"--device=test.monitor", "--format=float32le", "--rate=8000", "--channels=1",
                                 "--latency-msec=30"});
        QVERIFY(recorder.waitForReadyRead(30'000));

        Driver app;
        app.drop({folder_.filePath("tones.wav")});
        QVERIFY(app.settle());
        app.showTab("View");
        app.choose("viewChannel", "2");
        const auto* player = app.window.findChild<Player*>();
        QSignalSpy playhead(player, &Player::moved);
        app.timeline().setSelection(TimeRange{1, 1.5});
        app.command("slower");
        QTest::keyClick(&app.timeline(), Qt::Key_Space);
        QVERIFY(player->isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(!player->isPlaying(), 60'000);
        QCOMPARE(app.messages(), "");
        QCOMPARE(playhead.front().front().toDouble(), 1.0);
        QCOMPARE(playhead.back().front().toDouble(), 1.5);

        // In short blocks, since a busy machine may leave gaps. Half a second at half speed fills about 100.
        int selected = 0, other = 0;
        QByteArray bytes;
        const auto count = [&] {
            constexpr qsizetype blockBytes = 80 * sizeof(float);
            for (bytes += recorder.readAllStandardOutput(); bytes.size() >= blockBytes; bytes = bytes.mid(blockBytes)) {
                const std::span block(reinterpret_cast<const float*>(bytes.constData()), 80);
                selected += toneAmplitude(block, 600, 8000) > 0.2;
                other += toneAmplitude(block, 350, 8000) > 0.2;
            }
            return selected;
        };
        QTRY_VERIFY_WITH_TIMEOUT(count() >= 80, 10'000);
        QVERIFY(selected <= 110);
        QCOMPARE(other, 0);
        recorder.kill();
        recorder.waitForFinished();
    }

    void onlyTheLastOfManyQuickRequestsCounts()
    {
        const QString path = folder_.filePath("tone.wav");
        writeWav(path, sine(700, 8000, 80'000, 0.05F), 8000);
        const auto looping = [&](double fromS) { return PlaybackRequest{path, 1, fromS, fromS + 1, 1, true}; };
        {
            Player player;
            QSignalSpy failures(&player, &Player::failed);
            for (int second = 0; second < 8; ++second) {
                for (int press = 0; press < 6; ++press) { // Requests arrive while earlier ones are being carried out.
                    player.play(looping(9));
                    player.stop();
                    QThread::usleep(100 << second);
                }
                player.play(looping(second));
                QSignalSpy playhead(&player, &Player::moved);
                QTRY_VERIFY_WITH_TIMEOUT(playhead.size() >= 3, 30'000);
                QCOMPARE(static_cast<int>(playhead.back().front().toDouble()), second);
                QTRY_COMPARE_WITH_TIMEOUT(openStreams(), 1, 10'000);
            }
            player.play(looping(0));
            player.stop();
            QTRY_COMPARE_WITH_TIMEOUT(openStreams(), 0, 10'000);
            QVERIFY(failures.isEmpty());

            player.play(looping(0)); // The window may close while it plays, with requests still to come.
            QVERIFY(QSignalSpy(&player, &Player::moved).wait(30'000));
            player.play(looping(1));
        }
        QTRY_COMPARE_WITH_TIMEOUT(openStreams(), 0, 10'000);
    }
};

REFRAIN_TEST(PlayTest)
#include "PlayTest.moc"
