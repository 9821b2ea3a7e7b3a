#include "core/audio/AudioFile.h"
#include "core/audio/StartTime.h"
#include "core/base/Random.h"
#include "core/text/Text.h"
#include "tests/support/RiffBytes.h"
#include "tests/support/Support.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class CodecTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 48000;
    QTemporaryDir folder_;
    Buffer<float> sweep_;

    QString convert(const QString& name, const QStringList& options = {}, const QString& from = "sweep.wav") const
    {
        QProcess::execute("ffmpeg", QStringList{"-v", "error", "-nostdin", "-y", "-i", folder_.filePath(from)} +
                                        options + QStringList{folder_.filePath(name)});
        return folder_.filePath(name);
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg, which makes the files, is not installed");
        for (int i = 0; i < 6 * rate + 123; ++i)
            sweep_.push_back(static_cast<float>(0.5 * std::sin(0.1 * i + 4e-7 * i * i)));
        writeFile(folder_.filePath("sweep.wav"), wavBytes(pcm16(sweep_), rate));
    }

    void readsEachSampleAtItsTime_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("delay"); // What the encoder puts first, where the format cannot say so.
        QTest::addColumn<double>("tolerance");
        QTest::newRow("AAC in M4A") << "a.m4a"
                                    << "-aac_pns 0 -ac 2 -b:a 256k -af pan=stereo|c0=c0|c1=c0" << 0 << 0.1;
        QTest::newRow("bare AAC") << "a.aac"
                                  << "-aac_pns 0 -b:a 128k" << 1024 << 0.1;
        QTest::newRow("ALAC") << "b.m4a"
                              << "-c:a alac" << 0 << 1e-4;
        QTest::newRow("WavPack") << "a.wv"
                                 << "" << 0 << 1e-4;
        QTest::newRow("Opus") << "a.opus"
                              << "-b:a 128k" << 0 << 0.1;
        QTest::newRow("MP3 in WAV") << "a.wav"
                                    << "-c:a libmp3lame -q:a 0" << 1105 << 0.1;
    }

    void readsEachSampleAtItsTime()
    {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(int, delay);
        QFETCH(double, tolerance);
        AudioFile file(convert(name, options.split(' ', Qt::SkipEmptyParts)));
        QCOMPARE(file.damage(), "");
        QCOMPARE(file.info().sampleRate, rate);
        const Index surplus = file.info().frames - delay - std::ssize(sweep_);
        QVERIFY2(surplus > -50 && surplus < (delay > 0 ? 2400 : 50), qPrintable(QString::number(surplus)));
        Random random(1);
        Buffer<float> excerpt(3000);
        for (int round = 0; round < 20; ++round) {
            const Index first = 3000 + (round % 5 == 1 ? 0 : random.below(std::ssize(sweep_) - 9000));
            file.read(first + delay, excerpt);
            const float difference = largestDifference(excerpt, std::span(sweep_).subspan(first, 3000));
            QVERIFY2(difference < tolerance, qPrintable(QString("%1 at %2").arg(difference).arg(first)));
        }
    }

    void aCutOffFileSaysSo_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"c.m4a", "c.aac", "c.wv", "c.opus", "c.ogg", "c.aiff", "c.w64", "c.au", "c.caf"})
            QTest::newRow(name) << name;
    }

    void aCutOffFileSaysSo()
    {
        QFETCH(QString, name);
        const QString path =
            convert(name, name.endsWith("m4a") ? QStringList{"-movflags", "faststart"} : QStringList());
        QCOMPARE(AudioFile(path).damage(), "");
        const QByteArray whole = readFile(path);
        writeFile(path, whole.first(whole.size() * 2 / 3));
        VERIFY_CONTAINS(AudioFile(path).damage(), "is cut off");
        const Index frames = std::ssize(readSignal(path, 1, 0).samples);
        QVERIFY(frames > Index(2) * rate && frames < Index(5) * rate);
    }

    void aConvertedTriggeredRecordingKeepsItsGapsAndItsClock()
    {
        const QByteArray comment = "Recorded at 05:00:00 01/05/2024 (UTC-5) by AudioMoth 1. Amplitude threshold was 9.";
        const QByteArray burst = pcm16(std::span(sweep_).first(1000));
        writeFile(folder_.filePath("moth.wav"), wavBytes(burst + triggerMarker(100) + burst, rate,
                                                         riffChunk("LIST", "INFO" + riffChunk("ICMT", comment))));
        const AudioInfo info = AudioFile(convert("moth.flac", {}, "moth.wav")).info();
        QCOMPARE(info.frames, 2000 + 100 * 256);
        QCOMPARE(startTimeText(info.startTime.value_or(QDateTime())), "2024-05-01T05:00:00-05:00");
    }

    void aPlaylistLeadsToNoOtherFile()
    {
        convert("real.aac");
        for (const char* list : {"ffconcat version 1.0\nfile real.aac\n",
                                 "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\nreal.aac\n#EXT-X-ENDLIST\n"}) {
            writeFile(folder_.filePath("list.m4a"), list);
            VERIFY_CONTAINS(errorOf([&] { const AudioFile file(folder_.filePath("list.m4a")); }), "not a sound file");
        }
    }
};

REFRAIN_TEST(CodecTest)
#include "CodecTest.moc"
