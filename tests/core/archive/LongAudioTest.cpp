#include "core/audio/OpenSamples.h"
#include "core/audio/WavWriter.h"
#include "core/base/Parallel.h"
#include "core/demo/DemoSong.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/results/ResultTables.h"
#include "core/pipeline/topics/TopicRuns.h"
#include "core/pipeline/topics/TrainingSample.h"
#include "core/pipeline/units/UnitStage.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// Applying a model part by part, and learning from excerpts.
class LongAudioTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Cache cache_{0, {}};
    const Context context_{cache_};
    DemoSong song_;
    Recording once_;

    Recording written(const QString& name, std::span<const float> samples, int rate, int repeats = 1) const
    {
        std::vector<float> all;
        for (int i = 0; i < repeats; ++i)
            all.insert(all.end(), samples.begin(), samples.end());
        writeWav(folder_.filePath(name), all, rate);
        return importRecordings({folder_.filePath(name)}).recordings.front();
    }

    Recording songAt(int rate, int repeats = 1) const
    {
        return written(QString("%1-%2.wav").arg(rate).arg(repeats), readSignal(once_.path, 1, rate).samples, rate,
                       repeats);
    }

    std::vector<Recording> copies(int count) const
    {
        std::vector recordings(count, once_);
        for (Id id = 0; Recording & recording : recordings)
            recording.id = ++id;
        return recordings;
    }

    static std::vector<AppliedPart> partsOf(const Analysis& model, const Recording& recording,
                                            const QByteArray& from = {})
    {
        std::vector<AppliedPart> parts;
        applyAnalysis(
            model, recording, [&](const AppliedPart& part) { parts.push_back(part); }, {}, from);
        return parts;
    }

    static QByteArray rowsOf(std::span<const AppliedPart> parts)
    {
        QByteArray rows;
        for (const AppliedPart& part : parts)
            rows += topicsRows("f", part.topics) + unitsRows("f", part.units);
        return rows;
    }

private Q_SLOTS:
    void initTestCase()
    {
        song_ = DemoSong::synthesise(0);
        once_ = written("song.wav", song_.samples, DemoSong::sampleRate);
    }

    void partsEqualTheWholeFromAnyBookmarkAtAnyThreadCount_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::newRow("detector") << "humpback";
        QTest::newRow("topic runs") << "bergamaschi2018";
    }

    void partsEqualTheWholeFromAnyBookmarkAtAnyThreadCount()
    {
        QFETCH(QString, preset);
        // A coarse view, in which hours cost little.
        Parameters parameters(preset);
        parameters.set("sample_rate", 2000);
        parameters.set("max_hz", 900);
        parameters.set("document_s", 0.45);
        parameters.set("vocabulary_size", 40);
        const Analysis model = analyse(std::vector{songAt(2000)}, parameters, context_).analysis;
        const Recording hours = songAt(2000, 50);
        const std::vector<AppliedPart> parts = partsOf(model, hours);
        QCOMPARE(parts.size(), 2);
        setThreadLimit(1);
        const std::vector<AppliedPart> resumed = partsOf(model, hours, parts[0].bookmark);
        setThreadLimit(0);
        QCOMPARE(rowsOf(resumed), rowsOf({&parts[1], 1}));

        const RecordingTopics whole = applyToWhole(model, hours, {}).topics;
        QCOMPARE(whole.span(whole.mixtures.rows() - 1).second, hours.info.durationS());
        QCOMPARE(whole.words.size(), whole.wordTopics.size());
        const Labels expected =
            model.units
                ? unitLabels(model, model.units->model.classify(detectUnits(streamSamples(hours.path, 1, 2000),
                                                                            model.units->model.settings, 0, {}, {})))
                : topicRuns(whole, model.topics->isBackground);
        QVERIFY(expected.size() > 1000);
        QCOMPARE(unitsRows("f", parts[0].units) + unitsRows("f", parts[1].units), unitsRows("f", expected));
    }

    void aRateThatNeedsNoResamplingGivesTheSameUnits()
    {
        Parameters parameters("humpback");
        parameters.set("max_hz", 3000);
        AnalysisRun run = analyse(copies(1), parameters, context_);
        const Labels units = partsOf(run.analysis, once_)[0].units;
        QCOMPARE(units.size(), run.units[1].size());
        for (std::size_t i = 0; i < units.size(); ++i) {
            QCOMPARE(units[i].name, run.units[1][i].name);
            QVERIFY(std::abs(units[i].onsetS - run.units[1][i].onsetS) < 0.02);
        }
    }

    void aRunOfOneTopicGoesOnIntoTheNextPart()
    {
        const std::vector<std::uint8_t> isBackground = {0};
        TopicRunStream runs;
        QVERIFY(runs.push({.durationS = 2, .mixtures = Matrix(2, 1, 1)}, isBackground, false).empty());
        const Labels units =
            runs.push({.durationS = 5, .documentGrid = {2, 1}, .mixtures = Matrix(3, 1, 0.5F)}, isBackground, true);
        QCOMPARE(unitsRows("f", units), "f,0,5,topic 0,,,0.7\n");
    }

    void aYearIsSampledEvenlyOverMonthsAndHours()
    {
        const std::vector year(8760, Recording{.info = {32000, 1, Index(3600) * 32000}});
        Parameters fitted("humpback");
        QStringList notes;
        const std::vector<TrainingExcerpt> excerpts = chooseExcerpts(year, fitted, notes);
        QVERIFY(notes.join(' ').contains("of the 8760.00 hours"));
        std::vector<double> byMonth(12), byQuarterOfDay(4);
        for (const auto& [source, portion] : excerpts) {
            const double share = (portion.toS - portion.fromS) / 3600 / fitted[keys::trainingHours];
            byMonth[source / 730] += share;
            byQuarterOfDay[source % 24 / 6] += share;
        }
        QVERIFY(fitted[keys::trainingHours] < mostHoursInMemory(fitted));
        for (const double share : byMonth)
            QVERIFY(std::abs(share - 1.0 / 12) < 0.01);
        for (const double share : byQuarterOfDay)
            QVERIFY(std::abs(share - 0.25) < 0.08);
    }

    void everyRecordingGetsResultsFromAModelOfExcerpts()
    {
        std::vector<Recording> recordings = copies(6);
        recordings[2].path = written("silent.wav", std::vector(song_.samples.size(), 0.F), DemoSong::sampleRate).path;
        Parameters parameters("humpback");
        parameters.set("training_hours", 0.12);
        parameters.set("sensitivity", 1.01); // Has the units found apart from the features.
        AnalysisRun run = analyse(recordings, parameters, context_);
        QVERIFY(run.analysis.notes.join(' ').contains("excerpts spread evenly"));
        QVERIFY(run.analysis.topics->wordCount() <= 0.12 * 3600 / 0.064 + 10);
        QCOMPARE(run.analysis.skipped.size(), 1);
        QCOMPARE(run.units.size(), 5);
        for (const auto& [id, units] : run.units) {
            QCOMPARE(units.size(), song_.units.size());
            QVERIFY(std::abs(units.back().onsetS - song_.units.back().onsetS) < 0.2);
            const RecordingTopics& result = *run.analysis.topicsOf(id);
            QVERIFY(std::abs(result.documentGrid.edge(static_cast<double>(result.mixtures.rows())) -
                             once_.info.durationS()) < 1);
        }

        // With room for the topics of a little over two, all keep their units.
        labelWholeRecordings(run, copies(6), {}, 2.1 * once_.info.durationS() * (5 / 0.064 + 64 / 0.512));
        QVERIFY(run.analysis.notes.back().contains("2 of the 6"));
        QVERIFY(run.analysis.topicsOf(3) && run.analysis.topicsOf(6) && !run.analysis.topicsOf(1));
        for (const Id id : {1, 2, 3, 4, 5, 6})
            QCOMPARE(run.units[id].size(), song_.units.size());
        const ProjectLabel example{{song_.units[0].onsetS, song_.units[0].offsetS, "moan"}};
        run = nameFromExamples(run.analysis, {.recordings = copies(6)}, {{1, {example}}}, context_);
        QCOMPARE(run.units[1].front().name, "moan");
    }

    void audioThatFitsIsNotSampled()
    {
        Parameters parameters("humpback");
        parameters.set("training_hours", 1);
        const Analysis analysis = analyse(copies(1), parameters, context_).analysis;
        QVERIFY(!learnedFromExcerpts(analysis.fitted));
        QCOMPARE(analysis.topics->wordCount(), std::ssize(analysis.allTopics()[0]->words));
    }

    void aRecordingAtALowRateTakesNothingFromTheOthers()
    {
        Recording low = songAt(1000, 3);
        low.id = 2;
        for (const QString preset : {"auto", "humpback", "bergamaschi2018"}) {
            Parameters alone(preset);
            QStringList notes;
            fitToRecordings(alone, copies(1), notes);
            const AnalysisRun run = analyse(std::vector{once_, low}, Parameters(preset), context_);
            QCOMPARE(run.analysis.fitted.cacheKey(Stage::Features), alone.cacheKey(Stage::Features));
            QVERIFY(run.analysis.notes.join(' ').contains("1000-3.wav is sampled at 1000 Hz"));
            QVERIFY(run.analysis.topicsOf(2));
        }
    }
};

REFRAIN_TEST(LongAudioTest)
#include "LongAudioTest.moc"
