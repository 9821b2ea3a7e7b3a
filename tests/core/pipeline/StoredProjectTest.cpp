#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/common/Demo.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/project/Database.h"
#include "core/project/LabelEdits.h"
#include "core/project/Part.h"
#include "core/project/ProjectDelta.h"
#include "core/scene/figure/FigureSettings.h"
#include "core/scene/figure/Methods.h"
#include "core/text/Text.h"
#include "tests/support/SameProject.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// The fixtures are the analysed demo, as each format stored it. They must open for ever, so never write them again.
/// In the edited ones, five units were named and the model was trained on them, the types were set to five, and then
/// one unit was named, two were rejected and one was drawn. They also have song lanes, species sets and a figure.
class StoredProjectTest : public QObject {
    Q_OBJECT

    struct Point {
        int x = 0;
        float y = 0;
        void serialise(auto& a) { a("x", x, "y", y); }
    };
    struct OlderPoint {
        int x = 0;
        void serialise(auto& a) { a("x", x); }
    };
    struct Older {
        static constexpr PartKind partKind{"shape", 1};
        std::vector<OlderPoint> points;
        void serialise(auto& a) { a("points", points); }
    };
    struct Newer {
        static constexpr PartKind partKind{"shape", 2};
        double width = 7;
        std::vector<Point> points;
        void serialise(auto& a) { a("width", width, "points", points); }
    };

    QTemporaryDir folder_;
    Cache cache_{0, {}};
    Recording song_;

    QString copyOf(const QString& fixture)
    {
        QString path = folder_.filePath("p.refrain");
        writeFile(path, readFile(REFRAIN_FIXTURES "/" + fixture));
        return path;
    }

    static void addEditedFixtures()
    {
        QTest::addColumn<QString>("fixture");
        for (const char* name : {"version1-edited.refrain", "version2-edited.refrain"})
            QTest::newRow(name) << name;
    }

    static QString namesOf(const Labels& labels)
    {
        QString names;
        for (const Label& label : labels)
            names += label.name;
        return names;
    }

private Q_SLOTS:
    void initTestCase() { song_ = importRecordings({writeDemo(folder_.path())}).recordings.front(); }

    void aVersion1ProjectOpensWhole()
    {
        const Project project(copyOf("version1.refrain"));
        const ProjectState& state = project.state();
        const Id recording = state.recordingNamed("synthetic-song").id;
        const auto labels = state.labels(referenceSet(state)->id, recording);
        QCOMPARE(labels->size(), 109U);
        QCOMPARE(labels->front().name, "moan");
        QCOMPARE(labels->front().extras, (QStringList{"1", "1", "A"})); // Channel, phrase and theme.
        QCOMPARE(referenceSet(state)->provenance.file, "Table.1.selections.txt");
        QCOMPARE(state.parameters()[keys::topics], 6);

        const auto analysis = loadAnalysis(state);
        QCOMPARE(analysis->topics->vocabulary.size(), 40);
        QCOMPARE(analysis->topicsOf(recording)->mixtures.cols(), 6);
        const Labels fromModel = foundUnits(*analysis).at(recording);
        QCOMPARE(fromModel.size(), 109U);
        QVERIFY(std::ranges::equal(fromModel, *state.labels(SetKind::FoundUnits, recording), std::equal_to<Label>()));
    }

    void readingLeavesAnOldFileAloneAndEditingUpgradesIt()
    {
        const QString path = copyOf("version1-edited.refrain");
        const ProjectState read = readProject(path);
        QVERIFY(readFile(path) == readFile(REFRAIN_FIXTURES "/version1-edited.refrain"));

        Project project(path);
        QCOMPARE(Database(path, Database::Read).scalar("PRAGMA user_version").toInt(), 2);
        QVERIFY(sameProject(project.state(), read) && sameProject(readProject(path), read));
        QVERIFY(project.put(LabelSet{.name = "New"}) > read.labelSets.back().id);
    }

    void anEditedProjectKeepsEverySet_data() { addEditedFixtures(); }
    void anEditedProjectKeepsEverySet()
    {
        QFETCH(QString, fixture);
        const ProjectState state = readProject(copyOf(fixture));
        QStringList sets;
        for (const LabelSet& set : state.labelSets)
            sets << QString("%1 %2").arg(setKindNames()[int(set.kind)]).arg(state.labels(set.id, 1)->size());
        QCOMPARE(sets.join(", "),
                 "own 109, found_units 108, corrections 7, rejections 2, songs 2, themes 8, phrases 29, "
                 "found_species 1, reviewed_species 1, checked_species 1, model_output 109");
        QCOMPARE(state.recordings.front().fields["singer"], "Whale 1");
        QCOMPARE(namesOf(*state.labels(SetKind::FoundUnits, 1)).left(26), "drawnlowhighDlowhighDlowDD");
        // Format 1 had taken the rejected units out of the model's output.
        QVERIFY(std::ranges::equal(foundUnits(*loadAnalysis(state)).at(1), *state.labels(SetKind::ModelOutput, 1),
                                   std::equal_to<Label>()));
        QCOMPARE(state.labelSet(SetKind::ModelOutput)->provenance.examples[1].size(), 5);
    }

    void itsFigureAndMethodsAreWhole_data() { addEditedFixtures(); }
    void itsFigureAndMethodsAreWhole()
    {
        QFETCH(QString, fixture);
        SceneSource source{readProject(copyOf(fixture))};
        source.analysis = loadAnalysis(source.project);
        source.swatches = Swatches(source.project, source.analysis.get());
        source.recording = *source.project.recording(1);
        const FigureSettings figure = savedFigure(source.project, "Figure 1");
        QStringList lanes;
        for (const Scene scene = composeFigure(figureScene(source, figure, {cache_}), figure);
             const Lane& lane : scene.lanes)
            lanes << lane.listedName();
        QCOMPARE(lanes.join(", "), "Found units, My labels, Spectrogram, Topics");

        const QString methods = methodsText(source, {}, {});
        VERIFY_CONTAINS(methods, "fitted to 5 labelled examples");
        VERIFY_CONTAINS(methods, "5 types, a number that we chose");
        VERIFY_CONTAINS(methods, "(renamed: 6; added: 1; removed: 2), which gave 108 units");
    }

    void itsModelStillApplies_data() { addEditedFixtures(); }
    void itsModelStillApplies()
    {
        QFETCH(QString, fixture);
        const AppliedPart result = applyToWhole(modelAlone(*loadAnalysis(readProject(copyOf(fixture)))), song_, {});
        // As the release of format 1 gave them.
        QCOMPARE(namesOf(result.units),
                 "ADDADDADDACCAACCAACCAACCAEEBBBEEBBBEEBBBAAAAAAAAAAAAADDADDADDADDACCAACCAACCAACCAEEB"
                 "BBEEBBBEEBBBEEBBBAAAAAAAAA");
        QCOMPARE(static_cast<Box>(result.units.front()).lowHz, 116);
        QVERIFY(std::abs(result.units.front().offsetS - 5.096) < 1e-6);
        QVERIFY(std::abs(result.topics.mixtures(28, 0) - 0.859) < 0.05);
    }

    void aDamagedVersion1ModelLeavesTheLabels()
    {
        const QString path = copyOf("version1-edited.refrain");
        Database(path, Database::Write).run("UPDATE results SET data = substr(data, 1, 5000)");
        const Project project(path);
        QCOMPARE(project.state().labels(SetKind::FoundUnits, 1)->size(), 108U);
        VERIFY_CONTAINS(errorOf([&] { loadAnalysis(project.state()); }), "is damaged");
    }

    void oneFlippedBitCostsOnlyItsPart()
    {
        const ProjectState whole = readProject(copyOf("version1-edited.refrain"));
        QCOMPARE(whole.results.keys().join(' '), "analysis topic_model topics/1 unit_model units/1");
        for (const QString& name : whole.results.keys()) {
            ProjectState state = whole;
            state.results[name][state.results[name].size() / 2] ^= 1;
            VERIFY_CONTAINS(errorOf([&] { loadAnalysis(state); }), "damaged");
            QStringList damage;
            const auto rest = loadAnalysis(state, &damage);
            QCOMPARE(damage.size(), 1);
            QCOMPARE(rest && rest->topicsOf(1), name.startsWith("unit"));
            QCOMPARE(rest && rest->units, name.startsWith("topic"));
            if (name == "topic_model")
                QCOMPARE(applyToWhole(modelAlone(*rest), song_, {}).units.size(), 109U);
        }
    }

    void aPartCanGainFieldsButNotComeFromTheFuture()
    {
        const auto newer = fromPart<Newer>(toPart(Older{{{3}, {4}}}));
        QCOMPARE(newer.width, 7);
        QCOMPARE(newer.points.size(), 2U);
        QCOMPARE(std::pair(newer.points[1].x, newer.points[1].y), std::pair(4, 0.F));
        VERIFY_CONTAINS(errorOf([&] { fromPart<Older>(toPart(newer)); }), "later version");
    }

    void anotherNumberOfTypesRewritesNoModel()
    {
        Project project(copyOf("version1-edited.refrain"));
        storeAnalysis(project, withTypeCount(*loadAnalysis(project.state()), 6));
        const ProjectState before = project.state();
        storeAnalysis(project, withTypeCount(*loadAnalysis(before), 4));
        for (const QString& name : before.results.keys())
            QCOMPARE(project.state().results[name].isSharedWith(before.results[name]), name != "analysis");
        QVERIFY(std::ranges::equal(*before.labels(SetKind::ModelOutput, 1),
                                   *project.state().labels(SetKind::ModelOutput, 1), {}, &ProjectLabel::id,
                                   &ProjectLabel::id));
        QVERIFY(ProjectDelta(before, project.state()).size() < 2 * 109);
    }

    void aRecordingTooLongForItsTopicsKeepsItsUnits_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* name : {"humpback", "bergamaschi2018"})
            QTest::newRow(name) << name;
    }
    void aRecordingTooLongForItsTopicsKeepsItsUnits()
    {
        QFETCH(QString, preset);
        Project project(folder_.filePath(preset + ".refrain"));
        Recording song = song_;
        song.id = project.put(Recording{0, song.path, song.info});
        Parameters parameters(preset);
        parameters.set(keys::vocabularySize, 40);
        AnalysisRun run = analyse({&song, 1}, parameters, {cache_});
        labelWholeRecordings(run, {&song, 1}, {}, 1000);
        storeAnalysis(project, run);

        const ProjectState state = readProject(project.path());
        const auto analysis = loadAnalysis(state);
        QVERIFY(analysis->covers(song.id) && !analysis->topicsOf(song.id));
        VERIFY_CONTAINS(analysis->notes.back(), "only 0 of the 1");
        QVERIFY(state.labels(SetKind::FoundUnits, song.id)->size() > 50);
    }
};

REFRAIN_TEST(StoredProjectTest)
#include "StoredProjectTest.moc"
