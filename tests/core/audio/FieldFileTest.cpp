#include "core/audio/AudioFolder.h"
#include "core/audio/ReadingOptions.h"
#include "core/audio/StartTime.h"
#include "core/text/Text.h"
#include "tests/support/Faults.h"
#include "tests/support/RiffBytes.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace refrain;
using namespace refrain::test;

class FieldFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString put(const QString& name, const QByteArray& bytes) const
    {
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    static QByteArray hiss(Index frames)
    {
        Matrix sound = randomMatrix(frames, 1, 3);
        for (float& sample : sound.values())
            sample *= 0.05F;
        return pcm16(sound.values());
    }

    static QString startOf(const AudioInfo& info) { return info.startTime ? startTimeText(*info.startTime) : "none"; }

private Q_SLOTS:
    void readsAWavThatHoldsMoreThanItsHeaderSays()
    {
        const QByteArray guano = riffChunk("guan", "Timestamp: 2024-05-01T05:00:00");
        for (const QByteArray& after : {QByteArray(), guano}) {
            const QByteArray whole = wavBytes(hiss(8000), 8000, {}, after);
            const Buffer<float> expected = readSignal(put("whole.wav", whole), 1, 0).samples;
            const QString path = put("short.wav", QByteArray(whole).replace(40, 4, littleEndian(2000, 4)));
            QVERIFY(readSignal(path, 1, 0).samples == expected);
            VERIFY_CONTAINS(AudioFile(path).damage(), "holds more sound than its header says");
            QCOMPARE(AudioFile(path).info().startTime.has_value(), !after.isEmpty());
            QCOMPARE(AudioFile({path, AudioInfo{8000, 1, 1000}}).info().frames, 1000); // As an old project knows it.
        }
    }

    void doesNotTakeTagsOrPaddingForSound()
    {
        for (const QByteArray& after : {riffChunk("abcd", hiss(900)), "TAG" + hiss(100), QByteArray(9000, 0),
                                        riffChunk("LIST", hiss(900)).first(700)}) {
            const AudioFile file(put("tagged.wav", wavBytes(hiss(800), 8000) + after));
            QCOMPARE(file.info().frames, 800);
            QCOMPARE(file.damage(), "");
        }
    }

    void readsAWavWhoseSizeHasWrapped()
    {
        constexpr Index wrapFrames = Index(1) << 31;
        QFile file(put("wrapped.wav", wavBytes(hiss(1000), 48000)));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(44 + 2 * wrapFrames)); // The middle takes no room on disk.
        file.write(hiss(1000) + riffChunk("guan", "Make: Any"));
        file.close();
        AudioFile audio(file.fileName());
        QCOMPARE(audio.info().frames, wrapFrames + 1000);
        Buffer<float> start(1000), end(1000);
        audio.read(0, start);
        audio.read(wrapFrames, end);
        QVERIFY(start == end && start[0] != 0);
        file.remove();
    }

    void aWavThatWasNeverClosedSaysSo()
    {
        VERIFY_CONTAINS(AudioFile(put("open.wav", wavBytes({}, 8000) + hiss(8000))).damage(), "is cut off");
        VERIFY_CONTAINS(AudioFile(put("cut.wav", wavBytes(hiss(8000), 8000).chopped(1000))).damage(), "is cut off");
    }

    void takesTheTimeExpansionFromTheFileOrTheUser()
    {
        const auto rateWith = [&](const QByteArray& chunk) {
            return AudioFile(put("bat.wav", wavBytes(hiss(2500), 25000, {}, chunk))).info().sampleRate;
        };
        QCOMPARE(rateWith(riffChunk("guan", "TE: 10\nSamplerate: 25000")), 25000);
        QCOMPARE(rateWith(riffChunk("wamd", littleEndian(15, 2) + littleEndian(2, 4) + littleEndian(8, 2))), 200'000);
        QCOMPARE(rateWith(riffChunk("guan", "GUANO|Version: 1.0\r\nTE: 10\r\n")), 250'000);
        const QString path = folder_.filePath("bat.wav");
        const AudioInfo info = ReadingOptions{.timeExpansion = 20}.appliedTo(AudioFile(path).info(), path);
        QCOMPARE(readSignal({path, info}, 1, 0).sampleRate, 500'000);
        QCOMPARE(keepingUserSettings(AudioFile(path).info(), info), info);
        QCOMPARE(readSignal({path, AudioInfo{25000, 1, 2500}}, 1, 0).sampleRate, 25000); // As an old project knows it.
    }

    void readsTheClockOfSongMetersAndBroadcastWave()
    {
        const auto startWith = [&](const QString& name, const QByteArray& chunk) {
            return startOf(AudioFile(put(name, wavBytes(hiss(80), 8000, chunk))).info());
        };
        const QByteArray time = "2024-05-01 05:00:00-3:30";
        const QByteArray wamd =
            littleEndian(1, 2) + littleEndian(3, 4) + "SM4" + littleEndian(5, 2) + littleEndian(time.size(), 4) + time;
        QCOMPARE(startWith("S4A_20240501_050000.wav", riffChunk("wamd", wamd)), "2024-05-01T05:00:00-03:30");
        const QByteArray bext = riffChunk("bext", (QByteArray(320, 0) + "2024:05:0105-00-00").leftJustified(602, 0));
        QCOMPARE(startWith("take.wav", bext), "2024-05-01T05:00:00");
        QCOMPARE(startWith("20230101_010000.wav", bext), "2023-01-01T01:00:00");
    }

    void theUserSetsShiftsAndZonesTheClock()
    {
        const AudioInfo info{8000, 1, 80, parseStartTime("2024-07-01T00:10:00Z")};
        const auto startUnder = [&](const ReadingOptions& options) { return startOf(options.appliedTo(info, {})); };
        QCOMPARE(startUnder({.clockShiftS = parseClockShiftS("-1:30")}), "2024-06-30T22:40:00Z");
        QCOMPARE(startUnder({.recorderZone = "UTC+5:47"}), "2024-07-01T00:10:00+05:47");
        QCOMPARE(startUnder({.recorderZone = "Europe/Madrid"}), "2024-07-01T00:10:00+02:00");
        QCOMPARE(startUnder({.startTime = "2020-02-03 04:05:06", .clockShiftS = 0.5}), "2020-02-03T04:05:06.500");
        VERIFY_CONTAINS(errorOf([] { ReadingOptions{.startTime = "2020-02-03T04:05:06"}.validate(2); }),
                        "for one recording");
        VERIFY_CONTAINS(errorOf([] { parseClockShiftS("soon"); }), "not a length of time");
    }

    void findsTriggerMarkersWhereverTheyLie()
    {
        // The second marker spans two of the blocks in which the file is searched.
        for (const Index lead : {0, 1, 223, 224, 700}) {
            const QByteArray sound =
                hiss(lead) + triggerMarker(9) + hiss(65'200 - lead) + triggerMarker(3) + triggerMarker(2);
            const QString path = put("20240903_193130T.WAV", wavBytes(sound, 8000));
            const AudioInfo info = AudioFile(path).info();
            QVERIFY(info.isTriggered);
            QCOMPARE(info.gaps, (QList<Gap>{{lead, lead + 2304}, {67'504, 68'272}, {68'272, 68'784}}));
            QVERIFY(readSignal({path, info}, 1, 0).samples == readSignal(path, 1, 0).samples);
        }
    }

    void putsEachPieceOfAHarpAtItsOwnTime()
    {
        const auto harp = [&](const QList<QTime>& starts, int version) {
            return put("site.x.wav", wavBytes(hiss(1000).repeated(3), 1000, harpChunk(starts, 2000, 1000, version)));
        };
        for (const int version : {1, 2}) {
            AudioFile file(harp({{6, 0, 0}, {6, 0, 1}, {7, 0, 0, 500}}, version));
            QCOMPARE(startOf(file.info()), "2024-03-15T06:00:00");
            QCOMPARE(file.info().gaps, (QList<Gap>{{2000, 3'600'500}}));
            QVERIFY(!file.info().isTriggered && !file.info().isRecorded(5, 9) && file.info().isRecorded(3600, 3601));
            Buffer<float> first(1000), last(1000);
            file.read(0, first);
            file.read(3'600'500, last);
            QVERIFY(first == last);
        }
        VERIFY_CONTAINS(AudioFile(harp({{6, 0}, {9, 0}, {7, 0}}, 1)).damage(), "impossible times");
    }

    void choosesTheChannelThatHasTheSound()
    {
        const auto channelWith = [&](float firstHiss, float firstCall) {
            Matrix sound = randomMatrix(80'000, 2, 5);
            for (Index i = 0; i < sound.rows(); ++i) {
                const float call = i / 8000 % 5 == 2 ? std::sin(static_cast<float>(i)) : 0;
                sound(i, 0) = firstHiss * sound(i, 0) + firstCall * call;
                sound(i, 1) = 0.01F * sound(i, 1) + 0.5F * call;
            }
            const QString path = put("stereo.wav", wavBytes(pcm16(sound.values()), 8000, {}, {}, 2));
            const int channel = AudioFile(path).info().soundChannel;
            return readSignal(path, automaticChannel, 0).samples == readSignal(path, channel, 0).samples ? channel : 0;
        };
        QCOMPARE(channelWith(0, 0), 2);
        QCOMPARE(channelWith(0.05F, 0), 2);      // Loud hiss from a broken microphone.
        QCOMPARE(channelWith(0, 0.0005F), 2);    // Crosstalk.
        QCOMPARE(channelWith(0.001F, 0.05F), 1); // The same sound at a lower gain.
    }

    void listsWhateverMayBeSound()
    {
        const QTemporaryDir root;
        for (const char* name : {"a.wac", "b.W4V", "c.sud", "notes.txt", "table.bin"})
            writeFile(root.filePath(name), "not for Refrain");
        writeFile(root.filePath("d.dat"), wavBytes(hiss(80), 8000));
        const QStringList found = findRecordings({root.path()});
        QCOMPARE(found.size(), 4);
        VERIFY_CONTAINS(errorOf([&] { const AudioFile file(found[0]); }), "Convert it to WAV with Kaleidoscope");
        VERIFY_CONTAINS(errorOf([&] { const AudioFile file(found[1]); }), ".w4v");
        VERIFY_CONTAINS(errorOf([&] { const AudioFile file(found[2]); }), "SoundTrap Host");
        QCOMPARE(AudioFile(found[3]).info().frames, 80);
    }

    void listsAFolderThatCannotBeRead()
    {
        SKIP_WITHOUT_FAULTS();
        const QTemporaryDir root;
        const QString locked = root.filePath("locked");
        QVERIFY(QDir().mkdir(locked) && QFile::setPermissions(locked, {}));
        QString message;
        std::thread([&] {
            obeyPermissions();
            message = errorOf([&] { const AudioFile file(findRecordings({root.path()}).value(0)); });
        }).join();
        QFile::setPermissions(locked, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(message, "locked: is a folder that cannot be read");
    }
};

REFRAIN_TEST(FieldFileTest)
#include "FieldFileTest.moc"
