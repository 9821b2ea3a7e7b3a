#include "core/pipeline/results/ResultTables.h"

#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "tests/support/Beeps.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class ResultTablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tablesAreCompleteAndCorrectedWhateverRoomTheProjectHas()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        const std::vector<Recording> recordings =
            addToProject(project, importRecordings({writeBeeps(folder.filePath("a.wav"), 8000, 20),
                                                    writeBeeps(folder.filePath("b.wav"), 8000, 30)}));
        Cache cache(0, {});
        AnalysisRun run = analyse(recordings, Parameters("humpback"), {cache});
        const auto tablesWithRoomFor = [&](double bytes) {
            labelWholeRecordings(run, recordings, {}, bytes);
            storeAnalysis(project, run);
            const auto analysis = loadAnalysis(project.state());
            writeResults(folder.filePath("out"), *analysis, project.state(), summarise(*analysis, project.state(), {}));
            return readFile(folder.filePath("out/topics.csv")) + readFile(folder.filePath("out/units.csv"));
        };
        tablesWithRoomFor(1e9);
        const Id found = foundUnitsSet(project.state())->id, second = recordings[1].id;
        const LabelRef unit{found, second, project.state().labels(found, second)->at(0).id};
        nameLabels(project, {&unit, 1}, "my name");

        const QByteArray whole = tablesWithRoomFor(1e9);
        QCOMPARE(whole.count(",my name,"), 1);
        QCOMPARE(tablesWithRoomFor(0), whole);
        QVERIFY(run.analysis.recordingTopics.empty());
    }

    void tablesComeBackIfTheModelIsNotStored()
    {
        const QTemporaryDir folder;
        const auto stage = [&](Staging& staging, const QByteArray& text) {
            StagedFile(staging, "units.csv", text).finish();
            staging.withdrawOldTables();
            QVERIFY(!QFile::exists(folder.filePath("units.csv")));
        };
        for (const bool stored : {true, false}) {
            Staging staging(folder.path(), analysisMaker);
            stage(staging, stored ? "first" : "second");
            if (stored)
                staging.publish();
        }
        QCOMPARE(readFile(folder.filePath("units.csv")), "first");
    }
};

REFRAIN_TEST(ResultTablesTest)
#include "ResultTablesTest.moc"
