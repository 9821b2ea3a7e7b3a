#include "core/audio/Playback.h"
#include "core/audio/WavWriter.h"
#include "tests/support/Support.h"
#include "tests/support/Tones.h"

using namespace refrain;
using namespace refrain::test;

class PlaybackTest : public QObject {
    Q_OBJECT

    static constexpr int outputRate = 48000;
    QTemporaryDir folder_;

    /// Two seconds of two quiet tones.
    QString tones(int rate, double firstHz, double secondHz)
    {
        std::vector<float> samples = sine(firstHz, rate, 2 * rate, 0.01F);
        std::ranges::transform(samples, sine(secondHz, rate, 2 * rate, 0.01F), samples.begin(), std::plus());
        writeWav(folder_.filePath("tones.wav"), samples, rate);
        return folder_.filePath("tones.wav");
    }

    static std::vector<float> heard(const PlaybackRequest& request, Index most)
    {
        Playback playback(request, outputRate);
        std::vector<float> all, block(777);
        for (Index got = playback.fill(block); got > 0 && std::ssize(all) < most; got = playback.fill(block))
            all.insert(all.end(), block.begin(), block.begin() + got);
        return all;
    }

private Q_SLOTS:
    void speedMovesPitchAndLengthTogether()
    {
        const std::vector<float> bat = heard({tones(250'000, 40'000, 60'000), 1, 0.5, 0.55, 1.0 / 20}, 999'999);
        QCOMPARE(std::ssize(bat), outputRate);
        QVERIFY(toneAmplitude(bat, 2000, outputRate) > 0.15); // And brought up from 0.01.
        const std::vector<float> whale = heard({tones(500, 17, 50), 1, 0, 99, 20}, 999'999);
        QCOMPARE(std::ssize(whale), outputRate / 10);
        QVERIFY(toneAmplitude(whale, 340, outputRate) > 0.15);
    }

    void onlyTheBandIsHeard()
    {
        const std::vector<float> sound =
            heard({.sound = tones(8000, 400, 1500), .toS = 2, .speed = 0.5, .lowHz = 1000, .highHz = 2000}, 999'999);
        QVERIFY(toneAmplitude(sound, 750, outputRate) > 300 * toneAmplitude(sound, 200, outputRate));
    }

    void aLoopGoesOnAndItsTimeStartsAgain()
    {
        const PlaybackRequest request{.sound = tones(8000, 400, 1500), .fromS = 1, .toS = 1.25, .loop = true};
        QVERIFY(std::ssize(heard(request, outputRate)) >= outputRate);
        QCOMPARE(Playback(request, outputRate).timeAt(outputRate * 6 / 10), 1.1);
    }

    void aLoudSoundAfterAQuietStartDoesNotClip()
    {
        std::vector<float> samples = sine(500, 8000, 8000 * 8, 0.002F);
        std::ranges::copy(sine(500, 8000, 8000, 0.9F), samples.end() - 8000);
        writeWav(folder_.filePath("late.wav"), samples, 8000);
        const std::vector<float> sound = heard({.sound = folder_.filePath("late.wav"), .toS = 8}, 999'999);
        QVERIFY(std::ranges::max(sound) < 0.71F && std::ranges::max(std::span(sound).first(outputRate)) > 0.3F);
    }
};

REFRAIN_TEST(PlaybackTest)
#include "PlaybackTest.moc"
