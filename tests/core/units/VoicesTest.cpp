#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/analysis/NameFromExamples.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/results/ResultTables.h"
#include "core/pipeline/song/SongSource.h"
#include "core/pipeline/units/UnitStage.h"
#include "tests/support/Chorus.h"
#include "tests/support/Support.h"

#include <QJsonArray>

using namespace refrain;
using namespace refrain::test;

/// On a whale and a bird that call at once, among knocks.
class VoicesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Cache cache_{0, {}};
    const Context context_{cache_};
    const Chorus chorus_{120};
    ProjectState project_;
    AnalysisRun run_;

    Recording recordingOf(const Chorus& chorus, const QString& name) const
    {
        return importRecordings({chorus.write(folder_.filePath(name))}).recordings.front();
    }

    /// Returns the names of the units that mark these sounds, with an empty one for each that is missed.
    static QSet<QString> namesOf(const std::vector<Box>& sounds, const Labels& units)
    {
        QSet<QString> names;
        for (const Box& sound : sounds) {
            const ProjectLabel* unit = sameSoundIn(units, sound);
            names << (unit ? unit->name : QString());
        }
        return names;
    }

    static void findsBothOnce(const Chorus& chorus, const Labels& units)
    {
        const QSet<QString> whale = namesOf(chorus.moans, units), bird = namesOf(chorus.chirps, units);
        QVERIFY(!whale.contains(QString()) && !bird.contains(QString()) && !(whale & bird).contains("A"));
        QCOMPARE(units.size(), chorus.moans.size() + chorus.chirps.size());
        QVERIFY(std::ranges::is_sorted(units, {}, &Box::onsetS));
    }

private Q_SLOTS:
    void initTestCase()
    {
        project_.recordings = {recordingOf(chorus_, "chorus.wav")};
        run_ = analyse(project_.recordings, {}, context_);
    }

    void eachAnimalIsAVoiceWithItsOwnTypes()
    {
        QCOMPARE(run_.analysis.units->voiceCount(), 2);
        findsBothOnce(chorus_, run_.units[1]);
        QVERIFY(!namesOf(chorus_.moans, run_.units[1]).intersects(namesOf(chorus_.chirps, run_.units[1])));
        const QJsonArray voices = summarise(run_.analysis, project_, {})["voices"].toArray();
        QCOMPARE(voices[0]["units"].toInteger() + voices[1]["units"].toInteger(), std::ssize(run_.units[1]));
    }

    void knocksAreSetAsideUnlessThatIsTurnedOff()
    {
        Parameters parameters("humpback");
        const AnalysisRun careful = analyse(project_.recordings, parameters, context_);
        const Labels noises = setAsideLabels(*careful.analysis.recordingUnits.at(1));
        parameters.set(keys::setNoiseAside, false);
        const Labels all = analyse(project_.recordings, parameters, context_).units[1];
        for (const double knockS : chorus_.knocksS) {
            const auto holds = [&](const Box& box) { return box.onsetS < knockS + 0.1 && knockS + 0.1 < box.offsetS; };
            QVERIFY(std::ranges::any_of(noises, holds) && std::ranges::any_of(all, holds));
            QVERIFY(std::ranges::none_of(careful.units.at(1), holds));
        }
    }

    void aSoundThatTwoVoicesHearIsReportedOnce()
    {
        Parameters parameters("humpback");
        parameters.set(keys::otherVoices, "100-1000:0.008:slow; 3000-12000:0.001:SLOW, 4000-8000:0.002:slow");
        findsBothOnce(chorus_, analyse(project_.recordings, parameters, context_).units[1]);
    }

    void aModelOfSeveralVoicesAppliesInPartsAndResumes()
    {
        const Chorus other(700, 1);
        const Recording recording = recordingOf(other, "other.wav");
        const Analysis model = fromBytes<Analysis>(toBytes(run_.analysis));
        std::vector<AppliedPart> parts;
        applyAnalysis(
            model, recording, [&](const AppliedPart& part) { parts.push_back(part); }, {}, {}, 1);
        QVERIFY(parts.size() > 1);
        Labels units = parts.front().units;
        const auto collect = [&](const AppliedPart& part) { std::ranges::copy(part.units, std::back_inserter(units)); };
        applyAnalysis(model, recording, collect, {}, parts.front().bookmark);
        QVERIFY(units == applyToWhole(model, recording, {}).units);
        findsBothOnce(other, units);
        QVERIFY(std::ranges::count(units, unknownName, &Label::name) < std::ssize(units) / 10);
    }

    void aStrangeSoundIsUnknown()
    {
        Chorus strange(30, 2);
        const Box whistle = strange.addSweep(strange.moans[1].offsetS + 0.7, 0.5, 130, 420);
        const Labels units = applyToWhole(run_.analysis, recordingOf(strange, "strange.wav"), {}).units;
        QCOMPARE(namesOf({whistle}, units), QSet<QString>{unknownName});
    }

    void examplesNameTheirOwnVoiceOnly()
    {
        std::map<Id, Labels> examples;
        for (const Box& moan : std::span(chorus_.moans).first(3))
            examples[1].push_back({{moan, "A"}});
        AnalysisRun named = nameFromExamples(run_.analysis, project_, examples, context_);
        QCOMPARE(namesOf(chorus_.moans, named.units[1]), QSet<QString>{"A"});
        QVERIFY(!namesOf(chorus_.chirps, named.units[1]).contains("A"));
    }

    void voicesAreStoredAndSongFollowsTheMainOne()
    {
        Project project(folder_.filePath("voices.refrain"));
        project.put(project_.recordings.front());
        std::vector<ListedVoice> voices = listedVoices(run_.analysis.fitted);
        for (const bool whaleLeads : {true, false}) {
            if (whaleLeads != (voices[0].voice.maxHz < voices[1].voice.maxHz))
                std::swap(voices[0], voices[1]);
            const AnalysisRun run =
                analyse(project_.recordings, withVoices({}, &run_.analysis.fitted, voices), context_);
            storeAnalysis(project, run);
            QVERIFY(toBytes(*loadAnalysis(project.state())->units) == toBytes(*run.analysis.units));
            const SongSource source = songSource(project.state(), project.state().labelSet(SetKind::FoundUnits)->id);
            QCOMPARE(source.recordings.front().units.size(), (whaleLeads ? chorus_.moans : chorus_.chirps).size());
        }
    }

    void aVoiceThatIsOffFindsNothing()
    {
        Parameters parameters("humpback");
        parameters.set(keys::otherVoices, "3000-12000:0.001:slow:off");
        QCOMPARE(analyse(project_.recordings, parameters, context_).units[1].size(), chorus_.moans.size());
    }

    void anImpossibleVoiceIsExplained()
    {
        VERIFY_CONTAINS(errorOf([] { readVoiceList("birds"); }), "is not a voice");
        VERIFY_CONTAINS(errorOf([] { readVoiceList("900-300:0.01:slow"); }), "is not a voice");
        VERIFY_CONTAINS(errorOf([] { readVoiceList("500-10000:20:slow"); }), "needs a step");
        const std::vector<ListedVoice> voices{{{SongKind::Close, 7.8125, 192'000, 0.0000625}, false}};
        QVERIFY(readVoiceList(voiceListText(voices)) == voices);
    }

    void oneBoutInALongQuietIsFound()
    {
        Chorus quiet(0);
        Random random(4);
        quiet.samples.resize(std::size_t(600) * Chorus::sampleRate);
        for (float& sample : quiet.samples)
            sample = static_cast<float>(random.uniform(-0.007, 0.007));
        for (int i = 0; i < 12; ++i)
            quiet.chirps.push_back(quiet.addSweep(433 + 0.25 * i, 0.07, 3000, 4500));
        const Labels units = analyse(std::array{recordingOf(quiet, "quiet.wav")}, {}, context_).units[1];
        QCOMPARE(units.size(), quiet.chirps.size());
        QVERIFY(!namesOf(quiet.chirps, units).contains(QString()));
    }

    void clicksAreUnitsOnlyInEvenTrains()
    {
        for (const bool even : {true, false}) {
            Chorus sea(0);
            Random random(5);
            sea.samples.resize(std::size_t(20) * Chorus::sampleRate);
            for (float& sample : sea.samples)
                sample = static_cast<float>(0.004 * random.normal());
            std::size_t clicks = 0;
            for (double onsetS = 0.5; onsetS < 19;
                 onsetS += even ? random.uniform(0.58, 0.62) : random.uniform(0.1, 1.1), ++clicks) {
                std::array<double, 3> white{};
                for (Index i = 0; i < 400; ++i) {
                    white = {random.normal(), white[0], white[1]};
                    sea.samples[std::lround(onsetS * Chorus::sampleRate) + i] +=
                        static_cast<float>(0.03 * (white[0] - white[2]) * std::exp(-i / 150.0));
                }
            }
            const Labels units =
                analyse(std::array{recordingOf(sea, even ? "even.wav" : "uneven.wav")}, {}, context_).units[1];
            QCOMPARE(units.size(), even ? clicks : 0);
        }
    }

    void aUnitKeepsToOneTopic()
    {
        const AnalysisRun run = analyse(project_.recordings, Parameters("humpback"), context_);
        for (const RecordingTopics& topics :
             {*run.analysis.topicsOf(1), applyToWhole(run.analysis, project_.recordings.front(), {}).topics}) {
            for (const Box& moan : chorus_.moans) {
                const auto words = topics.wordTopics.begin();
                const QSet<int> inside(words + topics.frameGrid.cellAt(moan.onsetS + 0.1),
                                       words + topics.frameGrid.cellAt(moan.offsetS - 0.1));
                QCOMPARE(inside.size(), 1);
                QVERIFY(!run.analysis.topics->isBackground[*inside.begin()]);
            }
        }
    }
};

REFRAIN_TEST(VoicesTest)
#include "VoicesTest.moc"
