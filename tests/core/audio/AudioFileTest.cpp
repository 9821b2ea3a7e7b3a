#include "core/audio/AudioFolder.h"
#include "core/audio/ResampledAudio.h"
#include "core/audio/WavWriter.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QTemporaryDir>

#include <sndfile.h>

#include <fstream>
#include <numbers>

using namespace refrain;
using namespace refrain::test;

class AudioFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// A row per frame and a column per channel.
    QString encode(const QString& name, int format, const Matrix& sound, int sampleRate = 32000,
                   int bitRateMode = SF_BITRATE_MODE_VARIABLE)
    {
        SF_INFO info{.samplerate = sampleRate, .channels = static_cast<int>(sound.cols()), .format = format};
        SNDFILE* file = sf_open(QFile::encodeName(folder_.filePath(name)).constData(), SFM_WRITE, &info);
        sf_command(file, SFC_SET_BITRATE_MODE, &bitRateMode, sizeof bitRateMode);
        for (Index row = 0; row < sound.rows(); row += 4096)
            sf_writef_float(file, sound.row(row).data(), std::min<Index>(4096, sound.rows() - row));
        sf_close(file);
        return folder_.filePath(name);
    }

    static Matrix quietNoise(Index frames, Index channels)
    {
        Matrix sound = randomMatrix(frames, channels, 1);
        for (float& sample : sound.values())
            sample *= 0.1F;
        return sound;
    }

    static Matrix tone(Index frames, int sampleRate)
    {
        Matrix sound(frames, 1);
        for (Index i = 0; i < frames; ++i)
            sound(i, 0) = static_cast<float>(std::sin(2 * std::numbers::pi * 441.7 * i / sampleRate) / 2);
        return sound;
    }

    static void compareExcerptsWithTheWhole(const QString& path, int sampleRate)
    {
        const Buffer<float> whole = readSignal(path, 1, sampleRate).samples;
        ResampledAudio audio(path, 1, sampleRate);
        Random random(2);
        Buffer<float> excerpt(700), expected(700);
        for (int round = 0; round < 60; ++round) {
            const Index ends[] = {-300, std::ssize(whole) - 300, 0, std::ssize(whole) - 5000};
            const Index first = round < 4 ? ends[round] : random.below(std::ssize(whole));
            for (Index i = 0; i < 700; ++i)
                expected[i] = first + i >= 0 && first + i < std::ssize(whole) ? whole[first + i] : 0;
            audio.read(first, excerpt);
            QVERIFY2(largestDifference(excerpt, expected) < 1e-5, qPrintable(path + QString(" at %1").arg(first)));
        }
    }

private Q_SLOTS:
    void readsEachChannelOfEachLosslessFormat()
    {
        const Matrix sound = quietNoise(30000, 3);
        for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_WAV | SF_FORMAT_FLOAT,
                                 SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, SF_FORMAT_RF64 | SF_FORMAT_PCM_24,
                                 SF_FORMAT_FLAC | SF_FORMAT_PCM_24, SF_FORMAT_AIFF | SF_FORMAT_PCM_16}) {
            const QString path = folder_.filePath("baleine à bosse 鯨.wav");
            QFile::remove(path);
            QVERIFY(QFile::rename(encode("plain", format, sound), path));
            Buffer<float> second, mean;
            for (Index i = 0; i < sound.rows(); ++i) {
                second.push_back(sound(i, 1));
                mean.push_back((sound(i, 0) + sound(i, 1) + sound(i, 2)) / 3);
            }
            QVERIFY(largestDifference(readSignal(path, 2, 0).samples, second) < 1e-4);
            QVERIFY(largestDifference(readSignal(path, mixedChannels, 0).samples, mean) < 1e-4);
        }
    }

    void excerptsAgreeWithTheWhole()
    {
        const Matrix sound = quietNoise(200000, 2);
        compareExcerptsWithTheWhole(encode("a.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, sound), 0);
        compareExcerptsWithTheWhole(encode("a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, sound), 0);
        const QString flac = encode("a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, sound);
        for (const int rate : {0, 2000, 22050, 48000})
            compareExcerptsWithTheWhole(flac, rate);
    }

    void excerptsOfRealCompressedFilesAgreeWithTheWhole()
    {
        SKIP_WITHOUT_SHARED_DATA();
        for (const char* name :
             {"motifs/XC6671.ogg", "species/piha-calls/ScreamingPiha3.mp3", "species/piha-calls/ScreamingPiha4.mp3"})
            compareExcerptsWithTheWhole(sharedData(name), 0);
    }

    void readsAllOfAnMp3WithoutAnIndex()
    {
        // Noise and then silence: a length estimated from the first frames would be far too short.
        Matrix sound = quietNoise(32000, 1);
        sound.appendRows(Matrix(5 * 32000, 1));
        const QString path = encode("index.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, sound);
        QCOMPARE(AudioFile(path).info().frames, sound.rows());
        const QByteArray bytes = readFile(path);
        writeFile(path, bytes.mid(bytes.indexOf("\xff\xfb", 4)));
        const Index frames = std::ssize(readSignal(path, 1, 0).samples);
        QVERIFY(frames >= sound.rows() && frames < sound.rows() + 3 * 1152);
    }

    void damageInAnMp3NeverShiftsLaterTimes()
    {
        Matrix sound = quietNoise(320000, 2);
        std::ranges::fill(sound.values().first(64000), 0.0F); // So that a variable bit rate does vary.
        for (const int mode : {SF_BITRATE_MODE_VARIABLE, SF_BITRATE_MODE_CONSTANT}) {
            const QString path = encode("hole.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, sound, 44100, mode);
            const Buffer<float> whole = readSignal(path, 2, 0).samples;
            QCOMPARE(AudioFile(path).damage(), "");
            QByteArray bytes = readFile(path);
            for (const int holes : {1, 2}) {
                writeFile(path, bytes.replace(holes * bytes.size() / 3, 3000, QByteArray(3000, 0)));
                const Buffer<float> mended = readSignal(path, 2, 0).samples;
                // Only the count in the index can tell what a variable rate lost, and that is the sum of all holes.
                const bool known = holes == 1 || mode == SF_BITRATE_MODE_CONSTANT;
                VERIFY_CONTAINS(AudioFile(path).damage(), known ? "later times are true" : "uses the sound before");
                QVERIFY(known ? mended.size() >= whole.size() : mended.size() < whole.size() / 2);
                for (const std::size_t first : {std::size_t(40000), std::min(mended.size(), whole.size()) - 9000})
                    QVERIFY(largestDifference(std::span(mended).subspan(first, 9000),
                                              std::span(whole).subspan(first, 9000)) < 1e-5);
            }
        }
    }

    void joinedMp3sAreNotDamaged()
    {
        const QString path = encode("joined.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, quietNoise(64000, 1));
        const QByteArray tagged = readFile(path) + QByteArray("TAG").leftJustified(128, ' ');
        writeFile(path, tagged + tagged);
        QCOMPARE(AudioFile(path).damage(), "");
        QVERIFY(std::ssize(readSignal(path, 1, 0).samples) >= 128000);
        writeFile(path, tagged.first(tagged.size() / 2));
        VERIFY_CONTAINS(AudioFile(path).damage(), "is cut off");
    }

    void resamplesWithoutDelayOrSeamsAtAnyThreadCount()
    {
        const QString path = encode("tone.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, tone(44100 * 40, 44100), 44100);
        const Signal signal = readSignal(path, 1, 32000);
        const Matrix expected = tone(32000 * 40, 32000);
        QCOMPARE(signal.sampleRate, 32000);
        QCOMPARE(std::ssize(signal.samples), expected.rows());
        const Index inner = expected.rows() - 1000;
        QVERIFY(largestDifference(std::span(signal.samples).subspan(500, inner),
                                  expected.values().subspan(500, inner)) < 1e-4);
        setThreadLimit(1);
        const Signal alone = readSignal(path, 1, 32000);
        setThreadLimit(0);
        QVERIFY(alone.samples == signal.samples);

        const Task task;
        task.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, readSignal(path, 1, 0, task));
    }

    void opensACutOffWavWithTheAudioItHas()
    {
        const Matrix sound = quietNoise(1000, 1);
        for (const int container : {SF_FORMAT_WAV, SF_FORMAT_RF64}) {
            const QString path = encode("cut.wav", container | SF_FORMAT_PCM_24, sound);
            QByteArray bytes = readFile(path).chopped(301);
            for (const bool claimsNone : {false, true}) {
                if (claimsNone && container == SF_FORMAT_WAV)
                    bytes.replace(4, 4, QByteArray(4, 0)).replace(bytes.indexOf("data") + 4, 4, QByteArray(4, 0));
                else if (claimsNone)
                    bytes.replace(bytes.indexOf("ds64") + 8, 24, QByteArray(24, 0));
                writeFile(path, bytes);
                QVERIFY(largestDifference(readSignal(path, 1, 0).samples, sound.values().first(899)) < 1e-4);
            }
        }
    }

    void aWavThatHasLostSoundSaysSoButAStreamedOneDoesNot()
    {
        for (const int container : {SF_FORMAT_RF64, SF_FORMAT_WAV}) {
            const QString path = encode("lost.wav", container | SF_FORMAT_PCM_16, quietNoise(32000, 1));
            QCOMPARE(AudioFile(path).damage(), "");
            writeFile(path, readFile(path).chopped(32000));
            VERIFY_CONTAINS(AudioFile(path).damage(), "is cut off. Refrain uses the 0.500 s");
        }
        const QString path = folder_.filePath("lost.wav");
        for (const char* claim : {"00f0ff7f", "00000080", "ffffffff"}) {
            QByteArray bytes = readFile(path);
            writeFile(path, bytes.replace(bytes.indexOf("data") + 4, 4, QByteArray::fromHex(claim)));
            QCOMPARE(AudioFile(path).damage(), "");
        }
    }

    void recordingsThatCannotBeReachedAreListedWithTheCause()
    {
        const QTemporaryDir folder;
        std::error_code error;
        const std::filesystem::path place = QDir(folder.path()).filesystemAbsolutePath();
        std::filesystem::create_symlink(place / "gone", place / "link.wav", error);
        if (error || !std::ofstream(place / "caf\xe9.wav"))
            QSKIP("This system has no such files");
        const QStringList found = findRecordings({folder.path()});
        QCOMPARE(found.size(), 2);
        VERIFY_CONTAINS(errorOf([&] { const AudioFile file(found[0]); }), "not UTF-8. Rename it");
        VERIFY_CONTAINS(errorOf([&] { const AudioFile file(found[1]); }), "is a link to a file that does not exist");
    }

    void opensACutOffFlacUpToItsBreak()
    {
        const QString path = encode("cut.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, quietNoise(320000, 2));
        const Buffer<float> whole = readSignal(path, 2, 0).samples;
        QCOMPARE(AudioFile(path).damage(), "");
        const QByteArray intact = readFile(path);
        for (const double share : {0.05, 0.5, 0.999}) {
            writeFile(path, intact.first(std::lround(share * intact.size())));
            const Buffer<float> part = readSignal(path, 2, 0).samples;
            QVERIFY(std::abs(std::ssize(part) - share * 320000) < 4200); // A FLAC block is 4096 samples.
            QVERIFY(std::equal(part.begin(), part.end(), whole.begin()));
            VERIFY_CONTAINS(AudioFile(path).damage(), "cut.flac: is cut off");
            compareExcerptsWithTheWhole(path, 0);
        }
    }

    void aFileThatHasChangedIsRefused()
    {
        const QString path = encode("a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, quietNoise(8000, 1));
        const SoundSource known(path, AudioFile(path).info());
        QCOMPARE(std::ssize(readSignal(known, 1, 0).samples), 8000);
        encode("a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, quietNoise(16000, 1));
        VERIFY_CONTAINS(errorOf([&] { readSignal(known, 1, 0); }), "from (0.250 s, 32000 Hz, channels: 1) to (0.500 s");
    }

    void countsAFlacWhoseLengthWasNeverWritten()
    {
        const QString path = encode("stream.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, quietNoise(20000, 1));
        writeFile(path, readFile(path).replace(22, 4, QByteArray(4, 0)));
        QCOMPARE(std::ssize(readSignal(path, 1, 0).samples), 20000);
    }

    void namesTheFileAndTheCause()
    {
        const auto fails = [&](const QString& name, const char* cause, int channel = 1) {
            const QString message = errorOf([&] { readSignal(folder_.filePath(name), channel, 0); });
            QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(name + ": " + message));
        };
        fails("missing.wav", "does not exist");
        writeFile(folder_.filePath("empty.wav"), {});
        fails("empty.wav", "is empty");
        for (const char* name : {"text.wav", "text.mp3"}) {
            writeFile(folder_.filePath(name), QByteArray("field notes ").repeated(100));
            fails(name, "not a sound file");
        }
        writeWav(folder_.filePath("none.wav"), {}, 8000);
        QCOMPARE(AudioFile(folder_.filePath("none.wav")).info().frames, 0);
        fails("none.wav", "no sound");
        fails("none.wav", "no channel 2", 2);
        Matrix sound = quietNoise(64000, 1);
        const QString flac = encode("hole.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, sound);
        writeFile(flac, readFile(flac).replace(50000, 500, QByteArray(500, 'x')));
        fails("hole.flac", "damaged");
        for (const float bad : {NAN, INFINITY}) {
            sound(48000, 0) = bad;
            encode("nan.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, sound);
            fails("nan.wav", "(NaN or infinite) near 1.500 s");
        }
    }

    void writesClippedWav()
    {
        writeWav(folder_.filePath("clip.wav"), std::vector{0.25F, -2.0F, 2.0F}, 5000);
        const Signal signal = readSignal(folder_.filePath("clip.wav"), 1, 0);
        QCOMPARE(signal.sampleRate, 5000);
        QVERIFY(signal.samples == Buffer<float>({0.25F, -1.0F, 32767.0F / 32768}));
        QVERIFY(errorOf([&] { writeWav(folder_.filePath("no/folder.wav"), {}, 5000); }).contains("cannot be written"));
    }

    void findsRecordingsInNaturalOrder()
    {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkdir("night") && QDir(root.path()).mkdir(".trash"));
        for (const char* name : {"song10.wav", "Song2.WAV", "._song3.wav", "notes.txt", "night/a.Flac", ".trash/b.wav"})
            writeFile(root.filePath(name), {});
        QVERIFY(QFile::link(root.path(), root.filePath("night/loop")));
        QStringList found = findRecordings({root.path(), root.filePath("night/../song10.wav"), root.filePath("x.dat")});
        QCOMPARE(found.replaceInStrings(root.path() + '/', ""),
                 QStringList({"night/a.Flac", "Song2.WAV", "song10.wav", "x.dat"}));
    }
};

REFRAIN_TEST(AudioFileTest)
#include "AudioFileTest.moc"
