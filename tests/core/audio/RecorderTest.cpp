#include "core/audio/AudioFile.h"
#include "core/audio/StartTime.h"
#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class RecorderTest : public QObject {
    Q_OBJECT

    static QString iso(const std::optional<QDateTime>& time) { return time ? startTimeText(*time) : "none"; }

private Q_SLOTS:
    void readsTheClockFromNames()
    {
        const auto named = [](const char* name) { return iso(findStartTime({}, name)); };
        QCOMPARE(named("20240903_193130T.WAV"), "2024-09-03T19:31:30");
        QCOMPARE(named("671137831.190912231502.wav"), "2019-09-12T23:15:02");
        QCOMPARE(named("SanctSound_HI01_01_671129638_20181115T000002Z.flac"), "2018-11-15T00:00:02Z");
        QCOMPARE(named("MARS_20161221_000046_SongSession.wav"), "2016-12-21T00:00:46");
        for (const char* name :
             {"S_20240315-060102.wav", "channelA_2024-03-15_06-01-02.wav", "2024-03-15 06.01.02.flac",
              "2024-03-15T060102.wav", "SOCAL_240315_060102.x.wav", "SOCAL41N_240315_060102_df100.x.wav"})
            QCOMPARE(named(name), "2024-03-15T06:01:02");
        QCOMPARE(named("gy6or6_230312_080838.wav"), "none"); // Day, month and year could be in any order.
        QCOMPARE(named("20241303_193130.wav"), "none");
        QCOMPARE(named("20240903_253130.wav"), "none");
        QCOMPARE(named("XC466481.ogg"), "none");
    }

    void readsZonesAndOtherFormsFromNames()
    {
        for (const auto& [name, time] :
             QList<std::pair<QString, QString>>{{"S4A_20240501T050000+1000_REC.wav", "2024-05-01T05:00:00+10:00"},
                                                {"20240501T050000-0330.flac", "2024-05-01T05:00:00-03:30"},
                                                {"a_20240501T050000.250Z.wav", "2024-05-01T05:00:00.250Z"},
                                                {"2024-05-01_05-00-00_UTC.wav", "2024-05-01T05:00:00Z"},
                                                {"SM3_0+1_20240501$050000.wav", "2024-05-01T05:00:00"},
                                                {"rec_20240501050000.wav", "2024-05-01T05:00:00"},
                                                {"2024_05_01_05_00_00.wav", "2024-05-01T05:00:00"},
                                                {"20240501_050000-0100.wav", "2024-05-01T05:00:00"},
                                                {"20240501_050000Zebra.wav", "2024-05-01T05:00:00"},
                                                {"6631CC50.WAV", "2024-05-01T05:00:00Z"},
                                                {"61234567.wav", "none"},
                                                {"20240501.WAV", "none"}})
            QCOMPARE(iso(findStartTime({}, name)), time);
    }

    void aPieceThatKeptTheWholeFilesCommentTakesTheTimeInItsName()
    {
        RecorderNotes notes{.comment = "Recorded at 19:00:00 03/09/2024 (UTC-5) by AudioMoth 1"};
        QCOMPARE(iso(findStartTime(notes, "20240903_190010.wav")), "2024-09-03T19:00:10-05:00");
        // A name that is whole hours away is in another zone, unless a program has written the file.
        QCOMPARE(iso(findStartTime(notes, "20240903_200000.wav")), "2024-09-03T19:00:00-05:00");
        notes.namesSoftware = true;
        QCOMPARE(iso(findStartTime(notes, "20240903_200000.wav")), "2024-09-03T20:00:00-05:00");
        QCOMPARE(iso(findStartTime(notes, "20240904_000000.wav")), "2024-09-03T19:00:00-05:00"); // The same in UTC.
    }

    void thisComputersSummerTimeSkipsNoHour()
    {
        qputenv("TZ", "EST5EDT,M3.2.0,M11.1.0");
        const auto cleanUp = qScopeGuard([] { qunsetenv("TZ"); });
        const std::optional<QDateTime> named = findStartTime({}, "20240310_023000.wav");
        QCOMPARE(iso(named), "2024-03-10T02:30:00");
        QCOMPARE(iso(findStartTime({.guano = "Timestamp: 2024-03-10 02:30:00"}, {})), "2024-03-10T02:30:00");
        QCOMPARE(parseStartTime(iso(named)).secsTo(parseStartTime("2024-03-10T03:30:00")), 3600);
    }

    void prefersTheClockInsideTheFile()
    {
        const QString name = "20000101_000000.WAV";
        QCOMPARE(iso(findStartTime({.comment = "Recorded at 19:31:30 03/09/2024 (UTC-3:30) by AudioMoth 1"}, name)),
                 "2024-09-03T19:31:30-03:30");
        QCOMPARE(
            iso(findStartTime({.guano = "GUANO|Version: 1.0\r\nTimestamp: 2024-05-31 22:39:11.25+02:00\r\n"}, name)),
            "2024-05-31T22:39:11.250+02:00");
    }

    void restoresTheSilenceOfATriggeredRecording()
    {
        constexpr int framesBeforeSecondBlock = (512 - 44) / 2;
        Buffer<float> stored(framesBeforeSecondBlock, 0.5F), expected = stored;
        for (const int silentBlocks : {5, 2}) {
            for (int i = 0; i < 256; ++i)
                stored.push_back(i >= 32 ? 0.0F : (silentBlocks >> i & 1) != 0 ? 0x1p-15F : -0x1p-15F);
            stored.insert(stored.end(), 256, 0.25F);
            expected.insert(expected.end(), silentBlocks * 256, 0.0F);
            expected.insert(expected.end(), 256, 0.25F);
        }
        const QTemporaryDir folder;
        const QString path = folder.filePath("20240903_193130T.WAV");
        writeWav(path, stored, 8000);
        QVERIFY(readSignal(path, 1, 0).samples == expected);
        Buffer<float> excerpt(900);
        AudioFile(path).read(1500, excerpt);
        QCOMPARE(largestDifference(excerpt, std::span(expected).subspan(1500, 900)), 0);
    }

    void readsRealRecordersAsExpected()
    {
        SKIP_WITHOUT_SHARED_DATA();
        int checked = 0;
        for (const QString& line : QString(readFile(sharedData("formats/EXPECTED.tsv"))).split('\n')) {
            const QStringList cells = line.split('\t');
            if (!line.startsWith("audio/") || cells[3] == "NA")
                continue;
            AudioFile file(sharedData("formats/" + cells[0]));
            const double durationS = cells[6].contains("triggered") ? 10 : cells[3].toDouble();
            QVERIFY2(std::abs(file.info().durationS() - durationS) < 1e-6, qPrintable(cells[0]));
            QVERIFY(cells[6].contains(QString("%1 Hz, %2 ch").arg(file.info().sampleRate).arg(file.info().channels)));
            Buffer<float> all(file.info().frames);
            file.read(0, all);
            ++checked;
        }
        QCOMPARE(checked, 10);
        const auto infoOf = [](const QString& name) { return AudioFile(sharedData("formats/audio/" + name)).info(); };
        QCOMPARE(infoOf("32000-1.mp3").frames, infoOf("32000-1-16.wav").frames);
        QCOMPARE(iso(infoOf("AudiomothNoBatCalls.WAV").startTime), "2024-09-03T19:31:30+01:00");
        QCOMPARE(iso(infoOf("audiomoth_comment.wav").startTime), "2020-04-04T10:25:00Z");
        QCOMPARE(iso(infoOf("0166_20240531_223911.wav").startTime), "2024-05-31T22:39:11");
    }
};

REFRAIN_TEST(RecorderTest)
#include "RecorderTest.moc"
