#include "core/audio/WavWriter.h"
#include "core/base/Parallel.h"
#include "core/demo/DemoSong.h"
#include "core/labels/LabelFile.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/labels/LabelImport.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/topics/ModelChoice.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/pipeline/units/UnitStage.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// From files to labels, on the demo song and on real recordings.
class DiscoveryTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Cache cache_{0, {}};
    const Context context_{cache_};
    DemoSong song_;
    ProjectState project_;
    AnalysisRun run_;

    Recording recordingOf(const QString& name, std::span<const float> samples) const
    {
        writeWav(folder_.filePath(name), samples, DemoSong::sampleRate);
        return importRecordings({folder_.filePath(name)}).recordings.front();
    }

    static QString nameAt(const Labels& units, double onsetS, double offsetS)
    {
        const double middleS = (onsetS + offsetS) / 2;
        const auto holds = [&](const Label& unit) { return unit.onsetS < middleS && middleS < unit.offsetS; };
        const auto found = std::ranges::find_if(units, holds);
        return found == units.end() ? QString() : found->name;
    }

    static QSet<QString> namesIn(const Labels& units)
    {
        QSet<QString> names;
        for (const Label& unit : units)
            names << unit.name;
        return names;
    }

    /// The first three units of each kind, under their names or those in `renamed`.
    std::map<Id, Labels> examples(const QMap<QString, QString>& renamed = {}) const
    {
        std::map<Id, Labels> result;
        std::map<std::string, int> counts;
        for (const DemoSong::Unit& unit : song_.units) {
            const QString name = QString::fromStdString(unit.name);
            if (++counts[unit.name] <= 3)
                result[1].push_back({{unit.onsetS, unit.offsetS, renamed.value(name, name)}});
        }
        return result;
    }

    static Labels applied(const Analysis& analysis, const Recording& recording, std::vector<double>* edges = nullptr)
    {
        Labels all;
        const auto collect = [&](const AppliedPart& applied) {
            const RecordingTopics& part = applied.topics;
            all.insert(all.end(), applied.units.begin(), applied.units.end());
            for (Index d = 0; edges && d < part.mixtures.rows(); ++d)
                edges->insert(edges->end(), {part.span(d).first, part.span(d).second});
        };
        applyAnalysis(analysis, recording, collect, {});
        return all;
    }

private Q_SLOTS:
    void initTestCase()
    {
        song_ = DemoSong::synthesise(0);
        project_.recordings = {recordingOf("song.wav", song_.samples)};
        run_ = analyse(project_.recordings, {}, context_);
    }

    void noTypeMixesTheDemosKinds()
    {
        QCOMPARE(run_.units[1].size(), song_.units.size());
        std::map<QString, std::string> kindOfType;
        for (const DemoSong::Unit& unit : song_.units) {
            const QString type = nameAt(run_.units[1], unit.onsetS, unit.offsetS);
            QCOMPARE(kindOfType.emplace(type, unit.name).first->second, unit.name);
        }
        QVERIFY(!kindOfType.contains({}) && kindOfType.size() <= 12);
    }

    void backgroundTopicsLieBetweenTheUnits()
    {
        const RecordingTopics& result = *run_.analysis.topicsOf(1);
        const std::vector<float> shares = run_.analysis.topics->model.shares();
        for (std::size_t topic = 1; topic < shares.size(); ++topic)
            QVERIFY(!run_.analysis.topics->isBackground[topic] || shares[topic] < 0.01F); // Silence needs only one.
        Index agreeing = 0;
        for (Index word = 0; word < std::ssize(result.wordTopics); ++word) {
            const double timeS = result.frameGrid.centre(static_cast<double>(word));
            const auto holds = [&](const DemoSong::Unit& unit) { return unit.onsetS < timeS && timeS < unit.offsetS; };
            agreeing += std::ranges::none_of(song_.units, holds) ==
                        (run_.analysis.topics->isBackground[result.wordTopics[word]] != 0);
        }
        QVERIFY(agreeing > std::ssize(result.wordTopics) * 3 / 4);
    }

    void thePresetsAreTheKindsOfSong()
    {
        QVERIFY(unitSettings(Parameters("humpback")) == UnitSettings::of(SongKind::Distant));
        QVERIFY(unitSettings(Parameters("songbird")) == UnitSettings::of(SongKind::Close));
        QVERIFY(run_.analysis.units->model.settings == UnitSettings::of(SongKind::Distant));
        QVERIFY(run_.analysis.notes.join(' ').contains("50–4000 Hz"));
    }

    void settingsCannotBeFittedToNoRecordings()
    {
        VERIFY_CONTAINS(errorOf([] { UnitAudio({}, nullptr).settings(); }), "no recordings");
    }

    void whatTheUserSetOutranksAuto()
    {
        Parameters parameters;
        parameters.set("window_s", 0.008);
        parameters.set("max_hz", 150);
        QStringList notes;
        fitToSong(parameters, project_.recordings, notes, {}, Listening::ToAll);
        QCOMPARE(parameters[keys::windowS], 0.008);
        QVERIFY(parameters[keys::hopS] <= 0.002);
        QVERIFY(parameters[keys::minHz] < 50);
    }

    void threadsDoNotChangeTheResult()
    {
        setThreadLimit(1);
        const Analysis alone = analyse(project_.recordings, {}, context_).analysis;
        setThreadLimit(0);
        QVERIFY(toBytes(alone) == toBytes(run_.analysis));
        QVERIFY(toBytes(*alone.topicsOf(1)) == toBytes(*run_.analysis.topicsOf(1)));
        QVERIFY(toBytes(*alone.recordingUnits.at(1)) == toBytes(*run_.analysis.recordingUnits.at(1)));
    }

    void typesGoCoarserAndBack()
    {
        AnalysisRun coarse = withTypeCount(run_.analysis, 3);
        QCOMPARE(namesIn(coarse.units[1]), (QSet<QString>{"A", "B", "C"}));
        QVERIFY(withTypeCount(coarse.analysis, 0).units == run_.units);
        QCOMPARE(typeName(27), "AB");
    }

    void examplesNameTheRestAndNewRecordings()
    {
        AnalysisRun named = nameFromExamples(run_.analysis, project_, examples(), context_);
        for (const DemoSong::Unit& unit : song_.units)
            QCOMPARE(nameAt(named.units[1], unit.onsetS, unit.offsetS).toStdString(), unit.name);
        const DemoSong other = DemoSong::synthesise(5);
        const Labels units =
            applied(fromBytes<Analysis>(toBytes(named.analysis)), recordingOf("other.wav", other.samples));
        const auto right = std::ranges::count_if(other.units, [&](const DemoSong::Unit& unit) {
            return nameAt(units, unit.onsetS, unit.offsetS).toStdString() == unit.name;
        });
        QVERIFY(right > std::ssize(other.units) * 9 / 10);
    }

    void examplesOfNoiseRemoveTheirLike()
    {
        AnalysisRun named = nameFromExamples(run_.analysis, project_, examples({{"tone", "Noise"}}), context_);
        for (const DemoSong::Unit& unit : song_.units)
            QCOMPARE(nameAt(named.units[1], unit.onsetS, unit.offsetS).isEmpty(), unit.name == "tone");
    }

    void theSearchForAVocabularyTriesTheOneThatIsLearned()
    {
        const Analysis& analysis = run_.analysis;
        const auto size = static_cast<double>(analysis.topics->vocabulary.size());
        const InertiaCurve curve = inertiaCurve(project_.recordings, analysis.requested, {10, 20, size}, context_);
        QCOMPARE(curve.inertia.back() / static_cast<double>(analysis.topics->wordCount()),
                 analysis.topics->vocabularyMse);
    }

    void unusableExamplesAreExplained()
    {
        QStringList notes;
        const LabelTable table{.rows = {{"C:\\data\\song.flac", {9000, 9001, "late"}}, {"else.wav", {1, 2, "a"}}}};
        const std::map<Id, Labels> marked = labelsByRecording(table, project_, notes);
        QVERIFY(marked.empty());
        VERIFY_CONTAINS(notes.join(' '), "past the end");
        QVERIFY(notes.join(' ').contains("else.wav"));
        QVERIFY(errorOf([&] { nameFromExamples(run_.analysis, project_, marked, context_); }).contains("no examples"));

        std::map<Id, Labels> numbered; // As when the names are taken from a column of row numbers.
        for (int row = 0; row < 1001; ++row)
            numbered[1].push_back({{0.1 * row, 0.1 * row + 0.05, QString::number(row)}});
        QVERIFY(errorOf([&] {
                    nameFromExamples(run_.analysis, project_, numbered, context_);
                }).contains("different names"));
    }

    void everyKindOfFeaturesLearnsAndAppliesAcrossStretches_data()
    {
        QTest::addColumn<QString>("features");
        for (const char* features : {"robust", "paper", "mel", "mfcc", "pcen"})
            QTest::newRow(features) << features;
    }

    void everyKindOfFeaturesLearnsAndAppliesAcrossStretches()
    {
        QFETCH(QString, features);
        Parameters parameters("humpback");
        parameters.set("features", features);
        parameters.set("document_s", 0.45); // Does not divide a stretch.
        parameters.set("vocabulary_size", 50);
        AnalysisRun run = analyse(project_.recordings, parameters, context_);
        QCOMPARE(run.analysis.topics->spectra.cols(), std::ssize(run.analysis.topics->spectrumHz));
        QVERIFY(run.analysis.topics->perplexity() < 25);
        QVERIFY(std::ranges::equal(run.units[1], run_.units[1],
                                   [](const Box& a, const Box& b) { return overlap(a, b) > 0.8; }));

        std::vector<float> thrice;
        for (int i = 0; i < 3; ++i)
            thrice.insert(thrice.end(), song_.samples.begin(), song_.samples.end());
        const Recording longer = recordingOf("thrice.wav", thrice);
        std::vector<double> edges;
        QCOMPARE(applied(run.analysis, longer, &edges).size(), 3 * song_.units.size());
        QCOMPARE(edges.back(), longer.info.durationS());
        for (std::size_t i = 2; i < edges.size(); i += 2)
            QVERIFY(std::abs(edges[i] - edges[i - 1]) < 1e-6 && edges[i + 1] - edges[i] < 0.46);
    }

    void applyingTakesOtherTypesAndRefusesAnotherBand()
    {
        Parameters wanted = run_.analysis.fitted;
        wanted.set("types", 2);
        QCOMPARE(namesIn(applied(adaptedModel(run_.analysis, wanted), project_.recordings.front())).size(), 2);
        wanted.set("max_hz", 900);
        QVERIFY(errorOf([&] { adaptedModel(run_.analysis, wanted); }).contains("max_hz"));
    }

    void aSeaWithoutSongHasFewUnits()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto sea = importRecordings({sharedData("unlabelled/ocean-without-song.flac")}).recordings;
        QVERIFY(analyse(sea, {}, context_).units[1].size() <= 12);
        QVERIFY(applied(run_.analysis, sea.front()).size() <= 12);
    }

    void realSongIsFound_data()
    {
        QTest::addColumn<QString>("set");
        QTest::addColumn<double>("leastF1");
        QTest::newRow("whale") << "humpback-rough" << 0.85;
        QTest::newRow("bird") << "zebra-G402" << 0.98;
    }

    void realSongIsFound()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(QString, set);
        QFETCH(double, leastF1);
        const Imported imported = importRecordings({sharedData("units/" + set)});
        AnalysisRun run = analyse(imported.recordings, {}, context_);
        double matched = 0, total = 0;
        for (std::size_t i = 0; i < imported.recordings.size(); ++i) {
            const Labels& found = run.units[imported.recordings[i].id];
            const std::vector<Label>& truth = imported.sidecars[i].front().labels;
            total += static_cast<double>(found.size() + truth.size());
            for (const Label& a : truth) {
                matched += std::ranges::any_of(found, [&](const Label& b) {
                    return 2 * (std::min(a.offsetS, b.offsetS) - std::max(a.onsetS, b.onsetS)) >
                           std::max(a.offsetS, b.offsetS) - std::min(a.onsetS, b.onsetS);
                });
            }
        }
        QVERIFY(2 * matched / total >= leastF1);
    }
};

REFRAIN_TEST(DiscoveryTest)
#include "DiscoveryTest.moc"
