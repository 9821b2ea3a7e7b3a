#include "core/audio/Fingerprint.h"

#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

#include <sndfile.h>

using namespace refrain;
using namespace refrain::test;

class FingerprintTest : public QObject {
    Q_OBJECT

    static constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    QTemporaryDir folder_;

    static std::vector<short> noise(int seed)
    {
        std::vector<short> samples;
        for (const Matrix values = randomMatrix(1, 200'000, seed); const float value : values.values())
            samples.push_back(static_cast<short>(3000 * value));
        return samples;
    }

    QString record(const QString& name, int format, const std::vector<short>& samples, const char* title = nullptr)
    {
        SF_INFO info{.samplerate = 16000, .channels = 1, .format = format};
        SNDFILE* file = sf_open(QFile::encodeName(folder_.filePath(name)), SFM_WRITE, &info);
        if (title)
            sf_set_string(file, SF_STR_TITLE, title);
        sf_write_short(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return folder_.filePath(name);
    }

    static quint64 fingerprintOf(const QString& path) { return AudioFile(path).info().fingerprint; }
    static quint64 checksumOfSound(const QString& path) { return soundChecksum(path, AudioFile(path).info(), {}); }

private Q_SLOTS:
    void otherSoundOfTheSameLengthIsRefused_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("format");
        QTest::newRow("wav") << "a.wav" << wav;
        QTest::newRow("flac") << "a.flac" << (SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
        QTest::newRow("adpcm") << "a.wav" << (SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM);
        QTest::newRow("vorbis") << "a.ogg" << (SF_FORMAT_OGG | SF_FORMAT_VORBIS);
        QTest::newRow("mp3") << "a.mp3" << (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
    }
    void otherSoundOfTheSameLengthIsRefused()
    {
        QFETCH(QString, name);
        QFETCH(int, format);
        const QString path = record(name, format, noise(1));
        SoundSource known(path, AudioFile(path).info());
        QCOMPARE(errorOf([&] { readSignal(known, 1, 0); }), "");
        if (!name.endsWith("ogg")) { // Encoding Ogg again gives every page a new random serial number.
            record(name, format, noise(1), "A title that was added later");
            QCOMPARE(errorOf([&] { readSignal(known, 1, 0); }), "");
        }
        record(name, format, noise(2));
        VERIFY_CONTAINS(errorOf([&] { readSignal(known, 1, 0); }), "holds other sound");
        known.expected.value().fingerprint = 0; // As in a project of format 1.
        QCOMPARE(errorOf([&] { readSignal(known, 1, 0); }), "");
    }

    void aLosslessCopyIsTheSameRecording()
    {
        const quint64 fingerprint = fingerprintOf(record("a.wav", wav, noise(1)));
        QCOMPARE(fingerprintOf(record("a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, noise(1))), fingerprint);
        QCOMPARE(fingerprintOf(record("a.aif", SF_FORMAT_AIFF | SF_FORMAT_PCM_24, noise(1))), fingerprint);
    }

    void theFingerprintThatProjectsStoreStaysTheSame()
    {
        std::vector<short> ramp(50'000);
        std::iota(ramp.begin(), ramp.end(), -25'000);
        QCOMPARE(fingerprintOf(record("a.wav", wav, ramp)), 14879157242769037860ULL);
    }

    void callsInDigitalSilenceTellRecordingsApart()
    {
        const auto withCall = [&](int seed) {
            std::vector<short> samples(200'000);
            std::copy_n(noise(seed).begin(), 2000, samples.begin() + 120'000);
            return fingerprintOf(record("a.wav", wav, samples));
        };
        QVERIFY(withCall(1) != withCall(2));
    }

    void theChecksumSeesAnEditThatTheFingerprintMisses()
    {
        std::vector<short> samples = noise(1);
        const QString path = record("a.wav", wav, samples);
        const quint64 fingerprint = fingerprintOf(path), checksum = checksumOfSound(path);
        QCOMPARE(checksumOfSound(record("a.wav", wav, samples, "A title")), checksum);
        ++samples[30'000];
        QCOMPARE(fingerprintOf(record("a.wav", wav, samples)), fingerprint);
        QVERIFY(checksumOfSound(path) != checksum);
    }
};

REFRAIN_TEST(FingerprintTest)
#include "FingerprintTest.moc"
