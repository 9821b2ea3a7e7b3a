#include "core/pipeline/song/SongLanes.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/song/SongTables.h"
#include "core/project/LabelEdits.h"
#include "tests/core/song/Score.h"
#include "tests/support/Support.h"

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

    void propose() { storeLanes(*project_, laneSettings(state()), proposeLanes(state(), laneSettings(state()))); }
    SongStructure read() const { return structureFromLanes(state(), laneSettings(state()), storedLanes(state())); }

    LabelRef labelIn(const QString& set, Id recording, std::size_t index) const
    {
        const Id id = std::ranges::find(state().labelSets, set, &LabelSet::name)->id;
        return {id, recording, state().labels(id, recording)->at(index).id};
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
        const SongLanes lateProposal = proposeLanes(state(), laneSettings(state()));
        nameLabels(*project_, std::array{labelIn("Themes", first_, 0)}, "moans");
        storeLanes(*project_, laneSettings(state()), lateProposal);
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
        storeLanes(*project_, settings, proposeLanes(state(), settings));
        QCOMPARE(songTables(reportOn(read()))["themes.csv"],
                 "theme,phrases,renditions,set_median,similarity_to_median\nTheme 1,6,1,x y,1\nTheme 2,4,1,a b b,1\n");
    }
};

REFRAIN_TEST(SongLanesTest)
#include "SongLanesTest.moc"
