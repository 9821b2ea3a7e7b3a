#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

class SongCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString path(const QString& name) const { return folder_.filePath(name); }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(runCli({"demo", "--out", path("demo")}).status, 0); }

    void writesTablesAndFigures()
    {
        const CliResult result = runCli({"song", path("demo"), "--out", path("out"), "--format", "svg", "--compare",
                                         "themes", "--measure", "weighted"});
        QVERIFY2(result.status == 0, qPrintable(result.messages));
        QCOMPARE(result.json()["themes"].toInt(), 4);
        QCOMPARE(result.json()["songs"].toInt(), 2);
        QVERIFY(readFile(path("out/themes.csv")).contains(",2,cry cry whoop whoop whoop,1\n"));
        QVERIFY(readFile(path("out/theme-transitions.csv")).contains("Theme 4,Theme 1,1,1\n"));
        QCOMPARE(QDir(path("out")).entryList({"*.svg"}).size(), 6);
        QVERIFY(readFile(path("out/dendrogram.svg")).contains(">Theme 3<"));
    }

    void storesLanesInAProject()
    {
        QCOMPARE(runCli({"analyse", path("demo"), "--out", path("run")}).status, 0);
        const QString project = path("run/project.refrain");
        const auto timeline = [&] {
            runCli({"figure", project, "--out", path("timeline.svg")});
            return readFile(path("timeline.svg"));
        };
        QCOMPARE(runCli({"song", project, "--use", "found units"}).json()["themes"].toInt(), 4);
        QVERIFY(!timeline().contains(">Phrases<"));
        QCOMPARE(runCli({"song", project, "--store"}).status, 0);
        QVERIFY(timeline().contains(">Phrases<"));
    }

    void refusesWhatItCannotDo()
    {
        const QString table = path("demo/synthetic-song.Table.1.selections.txt");
        QCOMPARE(runCli({"song", table, "--theme-similarity", "2"}).status, 2);
        QCOMPARE(runCli({"song", table, "--store"}).status, 2);
        QVERIFY(runCli({"song", table, "--measure", "weighted"}).messages.contains("needs the sound"));
        QVERIFY(runCli({"song", table, "--compare", "populations"}).messages.contains("no population"));
        writeFile(path("none.csv"), "onset_s,offset_s,label\n");
        QCOMPARE(runCli({"song", path("none.csv")}).status, 1);
    }
};

REFRAIN_TEST(SongCommandTest)
#include "SongCommandTest.moc"
