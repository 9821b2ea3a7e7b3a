#include "core/pipeline/song/SongLanes.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/motifs/ExampleSearch.h"
#include "core/pipeline/motifs/ProfileSettings.h"
#include "core/pipeline/song/SongTables.h"
#include "core/project/LabelEdits.h"
#include "tests/core/song/Score.h"
#include "tests/support/Support.h"

#include <QRegularExpression>

using namespace refrain;
using namespace refrain::test;

class SongLanesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::unique_ptr<Project> project_;
    Id first_ = 0, second_ = 0;

    const ProjectState& state() const { return project_->state(); }

    void findUnits(const QString& firstScore, const QString& secondScore)
    {
        std::map<Id, Labels> units;
        for (const auto& [recording, score] : {std::pair(first_, firstScore), {second_, secondScore}})
            for (const Label& unit : unitsOfScore(score))
                units[recording].push_back({unit});
        storeFoundUnits(*project_, units);
    }

    void propose() { storeLanes(*project_, proposeLanes(state(), laneSettings(state()))); }
    SongStructure read() const { return structureFromLanes(state(), laneSettings(state()), storedLanes(state())); }

    LabelRef labelIn(const QString& set, Id recording, std::size_t index) const
    {
        const Id id = std::ranges::find(state().labelSets, set, &LabelSet::name)->id;
        return {id, recording, state().labels(id, recording)->at(index).id};
    }

    void nameTypeIn(Id recording, const QString& type, const QString& name)
    {
        const Id found = foundUnitsSet(state())->id;
        std::vector<LabelRef> refs;
        for (const ProjectLabel& unit : *state().labels(found, recording))
            if (unit.name == type)
                refs.push_back({found, recording, unit.id});
        nameLabels(*project_, refs, name);
    }

    QStringList themesIn(Id recording) const
    {
        QStringList names;
        for (SongLanes lanes = storedLanes(state()); const Label& theme : lanes[recording][ThemesLane])
            names << theme.name;
        return names;
    }

private Q_SLOTS:
    void init()
    {
        project_ = std::make_unique<Project>(folder_.filePath(QTest::currentTestFunction()));
        first_ = project_->put(Recording{
            .path = "/one.wav", .info = {8000, 1, 8'000'000}, .fields = {{"singer", "Ada"}, {"population", "East"}}});
        second_ = project_->put(Recording{.path = "/two.wav", .info = {8000, 1, 8'000'000}});
        findUnits("abb abb abb cde cde cde", "cde cde cde abb abb abb");
        propose();
    }

    void theLanesHoldTheWholeProposal()
    {
        const SongStructure direct = proposeStructure(songSource(state(), laneSettings(state()).unitSet), {});
        QCOMPARE(songTables(reportOn(read())), songTables(reportOn(direct)));
        QCOMPARE(themesIn(second_), QStringList({"Theme 2", "Theme 1"}));
        QCOMPARE(direct.sequences[0].singer + direct.sequences[0].population + direct.sequences[1].singer,
                 "AdaEasttwo");
    }

    void theLanesAreNoUnits()
    {
        QVERIFY(!referenceSet(state()));
        QCOMPARE(shownSets(state()), std::vector{foundUnitsSet(state())});
    }

    void editsReachTheTables()
    {
        deleteLabels(*project_, std::array{labelIn("Phrases", first_, 1)});
        reviseLabels(*project_, std::array{labelIn("Phrases", first_, 0)},
                     [](Label& phrase) { phrase.offsetS += 1.5; });
        const SongStructure structure = read();
        QCOMPARE(structure.phrases.size(), 11U);
        QCOMPARE(spelledOut(structure.unitsOf(0), structure.typeNames), "a b b a");
    }

    void editsOutliveANewProposalAndLendItTheirNames()
    {
        const SongProposal lateProposal = proposeLanes(state(), laneSettings(state()));
        nameLabels(*project_, std::array{labelIn("Themes", first_, 0)}, "moans");
        storeLanes(*project_, lateProposal);
        QCOMPARE(themesIn(first_), QStringList({"moans", "Theme 2"}));

        findUnits("abb abb abb cde cde cde", "xy xy xy xy abb abb abb");
        propose();
        QCOMPARE(themesIn(first_), QStringList({"moans", "Theme 2"}));
        QCOMPARE(themesIn(second_), QStringList({"Theme 1", "moans"}));
        const ProjectState reopened = readProject(project_->path());
        QVERIFY(hasEditedLanes(reopened, first_) && !hasEditedLanes(reopened, second_));

        removeLanes(*project_);
        propose();
        QCOMPARE(themesIn(first_), QStringList({"Theme 1", "Theme 2"}));
    }

    void correctionsNeverStandForAllTheUnits()
    {
        nameTypeIn(first_, "a", "moan");
        const Id corrections = state().labelSet(SetKind::Corrections)->id, found = foundUnitsSet(state())->id;
        for (const QJsonValue& stored :
             {QJsonValue(QJsonValue::Undefined), QJsonValue(QJsonObject{{"unit_set", corrections}})}) {
            project_->setSetting("song_structure", stored);
            QCOMPARE(laneSettings(state()).unitSet, found);
        }
        storeLanes(*project_, proposeLanes(state(), {corrections}));
        const SongReport report = reportOn(read());
        QCOMPARE(report.all.units.total, 36);
        QCOMPARE(report.singers.size(), 2U);
        QVERIFY(songTables(report)["phrases.csv"].contains("moan b b"));
        QCOMPARE(report.notes, QStringList());
    }

    void theFoundUnitsAreTheDefaultAndAPartialSetIsCalledThat()
    {
        project_->setSetting("song_structure", QJsonValue::Undefined);
        const Id own = project_->put(LabelSet{.name = "Some"});
        addLabels(*project_, own, first_, unitsOfScore("abc abc abc abc"), {});
        QCOMPARE(laneSettings(state()).unitSet, foundUnitsSet(state())->id);
        storeLanes(*project_, proposeLanes(state(), {own}));
        const QString notes = reportOn(read()).notes.join('\n');
        QVERIFY2(notes.contains("only 12 units") && notes.contains("left out: two.wav"), qPrintable(notes));
    }

    void theLanesKnowTheirSourceAndWhenItChanges()
    {
        const Id found = foundUnitsSet(state())->id;
        for (const SetKind kind : {SetKind::Songs, SetKind::Themes, SetKind::Phrases})
            QCOMPARE(readProject(project_->path()).labelSet(kind)->provenance.fromSets, QList{found});
        QCOMPARE(outdatedLanesNote(readProject(project_->path())), QStringList());
        QVERIFY(songMethods(state()).join(' ').contains(
            QRegularExpression("Found units.*22.5 s.*0 of 2 singers.*down to 0.5,")));

        const SongProposal earlier = proposeLanes(state(), laneSettings(state()));
        nameTypeIn(second_, "c", "cry");
        storeLanes(*project_, earlier);
        QVERIFY(outdatedLanesNote(state()).join(' ').endsWith(": two.wav"));
        QVERIFY(songMethods(state()).last().contains("changed after"));
        propose();
        QCOMPARE(outdatedLanesNote(state()), QStringList());

        findUnits("abb abb abb cde cde cde xy xy", "cde cde cde abb abb abb");
        QVERIFY(reportOn(read()).notes.join(' ').contains("one.wav (4 of 22)"));
    }

    void settingsStoredByFormat1AreRead()
    {
        project_->setSetting("song_structure", QJsonObject{{"unit_set", 0}, {"gap_s", 12.5}, {"theme_similarity", 0}});
        QCOMPARE(laneSettings(state()).structure, StructureSettings{.gapS = 12.5});
        project_->setSetting("motifs", QJsonObject{{"features", "cens"}, {"window_s", 0}});
        QCOMPARE(storedProfileSettings(state()).features, ProfileFeatures::Cens);
        QCOMPARE(storedProfileSettings(state()).windowS, 0.0);
    }

    void matchesOfASearchCorrectTheFoundUnits()
    {
        const std::vector<SearchMatch> matches{{first_, {1.6, 2.7}}, {first_, {100, 101}}};
        const LabelledMatches counts = labelMatches(*project_, matches, "whoop");
        QCOMPARE(std::pair(counts.added, counts.unitsReplaced), (std::pair<Index, Index>(2, 1)));
        const Labels units = *state().labels(SetKind::FoundUnits, first_);
        QCOMPARE(units.size(), 19U);
        QCOMPARE(Label(units[1]), Label(1.5, 2.5, "whoop"));
        QCOMPARE(units.back().name, "whoop");
        QCOMPARE(state().labels(SetKind::ModelOutput, first_)->at(1).name, "b");
        QCOMPARE(labelMatches(*project_, matches, "again").added, 0);
    }

    void singersWhoOverlapKeepTheirOwnPhrases()
    {
        std::vector<Label> units;
        for (const auto& [singer, score] : {std::pair("near", "abb abb abb abb"), {"far", "xy xy xy xy xy xy"}}) {
            for (Label& unit : unitsOfScore(score)) {
                unit.extras = QStringList{singer};
                units.push_back(unit);
            }
        }
        const LaneSettings settings{project_->put(LabelSet{.name = "Duet"})};
        addLabels(*project_, settings.unitSet, first_, units, {"Individual"});
        storeLanes(*project_, proposeLanes(state(), settings));
        QCOMPARE(songTables(reportOn(read()))["themes.csv"],
                 "theme,phrases,renditions,set_median,similarity_to_median\nTheme 1,6,1,x y,1\nTheme 2,4,1,a b b,1\n");
    }
};

REFRAIN_TEST(SongLanesTest)
#include "SongLanesTest.moc"
