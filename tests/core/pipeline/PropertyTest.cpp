#include "core/audio/OpenSamples.h"
#include "core/audio/WavWriter.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/model/Frames.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/units/UnitStage.h"
#include "tests/support/Support.h"
#include "tests/support/Tones.h"

using namespace refrain;
using namespace refrain::test;

/// What must hold for any recording and settings. Each seed draws its own.
class PropertyTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    template <class T>
    static T oneOf(Random& random, std::initializer_list<T> choices)
    {
        return choices.begin()[random.below(std::ssize(choices))];
    }

    /// Tones of three pitches and any length, in noise.
    QString randomSong(Random& random, const QString& name, double seconds)
    {
        const int rate = oneOf(random, {4000, 8000, 11025, 22050});
        Matrix sound = randomMatrix(1, std::lround(seconds * rate), random.next());
        for (float& sample : sound.values())
            sample *= 0.01F;
        for (double timeS = 0.5; timeS + 1 < seconds; timeS += random.uniform(1.3, 2.5)) {
            const auto tone = sine(oneOf(random, {300, 700, 1500}), rate, random.uniform(0.3, 1) * rate, 0.2F);
            float* place = sound.data() + std::lround(timeS * rate);
            std::transform(tone.begin(), tone.end(), place, place, std::plus());
        }
        writeWav(folder_.filePath(name), sound.values(), rate);
        return folder_.filePath(name);
    }

    static Parameters randomSettings(Random& random, int seed)
    {
        Parameters parameters(oneOf(random, {"auto", "humpback", "bergamaschi2018"}));
        parameters.set("features", QStringList{"robust", "paper", "mel", "mfcc", "pcen"}[seed % 5]);
        parameters.set("vocabulary_size", qlonglong(2 + random.below(60)));
        parameters.set("topics", oneOf<QVariant>(random, {1, 3, 17, "auto"}));
        parameters.set("radius", qlonglong(random.below(4)));
        parameters.set("sweeps", 15);
        parameters.set("seed", seed);
        return parameters;
    }

private Q_SLOTS:
    void cleanup() { setThreadLimit(0); }

    void anyNumberOfThreadsGivesOneModel_data() { addSeedRows(5); }
    void anyNumberOfThreadsGivesOneModel()
    {
        QFETCH(int, seed);
        Random random(seed);
        QStringList files;
        for (Index i = random.below(3); i >= 0; --i)
            files << randomSong(random, QString("%1.wav").arg(i), random.uniform(4, 25));
        const Parameters parameters = randomSettings(random, seed);
        std::vector<ProjectState> stored;
        for (const int threads : {1, 0}) {
            setThreadLimit(threads);
            Cache cache(0, {});
            const QTemporaryDir folder;
            Project project(folder.filePath("p.refrain"));
            storeAnalysis(project, analyse(addToProject(project, importRecordings(files)), parameters, {cache}));
            stored.push_back(project.state());
        }
        QVERIFY(stored.front().results == stored.back().results);

        AnalysisRun loaded = runOf(*loadAnalysis(stored.front()));
        loaded.analysis.storedTopics.clear();
        const QTemporaryDir folder;
        Project again(folder.filePath("p.refrain"));
        storeAnalysis(again, loaded);
        QVERIFY(again.state().results == stored.front().results);
    }

    void streamedSoundGivesTheFramesOfTheWhole_data() { addSeedRows(5); }
    void streamedSoundGivesTheFramesOfTheWhole()
    {
        QFETCH(int, seed);
        Random random(seed);
        const auto recordings = importRecordings({randomSong(random, "a.wav", random.uniform(3, 60))}).recordings;
        Parameters fitted = randomSettings(random, seed);
        QStringList notes;
        fitToRecordings(fitted, recordings, notes);
        const Recording& recording = recordings.front();
        const Framing framing(fitted, recording.info.sampleRate);
        const Signal whole = readSignal(recording.sound(), 1, framing.sampleRate);
        const Matrix expected = computeFrames(Samples::of(whole.samples), fitted, framing, {}).frames;
        const Matrix streamed =
            computeFrames(streamSamples(recording.sound(), 1, framing.sampleRate), fitted, framing, {}).frames;
        QCOMPARE(expected.cols(), frameWidth(fitted));
        // A resampler that starts elsewhere rounds differently.
        const float allowed = framing.sampleRate == recording.info.sampleRate ? 0 : 0.01F;
        QVERIFY(largestDifference(streamed.values(), expected.values()) <= allowed);
    }

    void streamingAModelOverItsRecordingFindsTheSameUnits_data() { addSeedRows(1); }
    void streamingAModelOverItsRecordingFindsTheSameUnits()
    {
        QFETCH(int, seed);
        Random random(seed);
        const auto recordings = importRecordings({randomSong(random, "a.wav", random.uniform(330, 400))}).recordings;
        Parameters parameters("humpback");
        parameters.set("hop_s", 0.004); // So that the recording is several stretches.
        parameters.set("vocabulary_size", 20);
        parameters.set("sweeps", 5);
        Cache cache(0, {});
        const AnalysisRun whole = analyse(recordings, parameters, {cache});
        std::vector<AppliedPart> parts;
        const auto collect = [&](const AppliedPart& part) { parts.push_back(part); };
        applyAnalysis(whole.analysis, recordings.front(), collect, {}, {}, 1);
        QVERIFY(parts.size() >= 3);
        parts.resize(1 + random.below(std::ssize(parts) - 1));
        applyAnalysis(whole.analysis, recordings.front(), collect, {}, QByteArray(parts.back().bookmark), 2);

        Labels streamed;
        Matrix mixtures;
        for (const AppliedPart& part : parts) {
            streamed.insert(streamed.end(), part.units.begin(), part.units.end());
            mixtures.appendRows(part.topics.mixtures);
        }
        QVERIFY(toBytes(mixtures) == toBytes(applyToWhole(whole.analysis, recordings.front(), {}).topics.mixtures));
        QVERIFY(streamed.size() > 50);
        QVERIFY(std::ranges::equal(streamed, whole.units.begin()->second, [](const Label& a, const Label& b) {
            return a.onsetS == b.onsetS && a.offsetS == b.offsetS && a.name == b.name;
        }));
    }
};

REFRAIN_TEST(PropertyTest)
#include "PropertyTest.moc"
