#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

class MotifCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString song_;

    QString table(const QString& name, const QByteArray& text)
    {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

private Q_SLOTS:
    void aTableThatASpreadsheetSavedGivesTheSameProfile()
    {
        const auto profile = [this](const QByteArray& text) {
            return runCli({"profile", table("saved.csv", text), "--window-frames", "1"}).out;
        };
        for (const char* text : {"0,1.5,4,9\n1,1,1,1\n", "0;1,5;4;9\r\n;;;\r\n1;1;1;1\r\n",
                                 "My features\n0\t1.5\t4\t9\n1\t1\t1\t1\n", "\"0\",\"1.5\",\"4\",\"9\",\r1,1,1,1,\r"})
            QCOMPARE(profile(text), "index,time_s,distance,neighbour\n0,,16,2\n1,,56.25,3\n2,,16,0\n3,,56.25,1\n");
    }

    void initTestCase()
    {
        QCOMPARE(runCli({"demo", "--out", folder_.filePath("demo")}).status, 0);
        song_ = QDir(folder_.filePath("demo")).entryInfoList({"*.wav"}).at(0).filePath();
    }

    void aTableGetsPlainSimpleAndNoTimes()
    {
        const QString series = table("series.csv", "0,1,5,0,1,7\n2,2,2,2,2,2\n");
        QCOMPARE(runCli({"profile", series, "--window-frames", "2"}).out,
                 "index,time_s,distance,neighbour\n0,,0,3\n1,,4,4\n2,,26,0\n3,,0,0\n4,,4,1\n");
        QCOMPARE(runCli({"profile", table("short.csv", "1,7\n2,3\n"), "--against", series, "--window-frames", "2"}).out,
                 "index,time_s,distance,neighbour\n0,,1,4\n");
    }

    void impossibleRequestsNameTheirCause()
    {
        const QString series = table("one.csv", "1,2,3,4\n");
        const auto expect = [](const QStringList& arguments, int status, const char* words) {
            const CliResult result = runCli(arguments);
            QCOMPARE(result.status, status);
            QVERIFY2(result.out.isEmpty() && result.messages.contains(words), qPrintable(result.messages));
        };
        expect({"profile", series, "--window-frames", "4"}, 1, "too short");
        expect({"profile", series, "--window-frames", "0"}, 2, "from 1 to");
        expect({"profile", series, "--against", table("two.csv", "1,2\n3,4\n"), "--window-frames", "2"}, 1, "2 rows");
        expect({"profile", series, "--against", song_}, 1, "cannot be compared");
        expect({"motifs", song_, "--chunk-s", "1"}, 1, "stretch of 1 s is too short");
        expect({"search", song_}, 2, "--in");
    }

    void audioGetsTimes()
    {
        const QList<QByteArray> lines = runCli({"profile", song_, "--features", "cens"}).out.split('\n');
        QVERIFY(lines.at(11).startsWith("10,0.986848,"));
    }

    void figuresAreDrawn()
    {
        const QString project = folder_.filePath("analysed/project.refrain"), path = folder_.filePath("figure.svg");
        QCOMPARE(runCli({"analyse", song_, "--out", folder_.filePath("analysed")}).status, 0);
        QCOMPARE(runCli({"figure", project, "--lanes", "profile", "--out", path}).status, 0);
        QVERIFY(readFile(path).contains("Discord 1"));
        QCOMPARE(runCli({"motif-figure", song_, "--view", "mel-cens", "--to", "20", "--out", path}).status, 0);
        QVERIFY(readFile(path).contains("Pitch class"));
    }

    void miningWritesItsTableAndClips()
    {
        const QDir out(folder_.filePath("mined"));
        const CliResult result = runCli({"motifs", folder_.filePath("demo"), "--out", out.path(), "--top", "2"});
        QCOMPARE(result.out.count('\n'), 5);
        QCOMPARE(readFile(out.filePath("motifs.csv")), result.out);
        QCOMPARE(QDir(out.filePath("clips")).entryList({"*.wav"}).size(), 4);

        const QStringList motif = QString(result.out.split('\n').at(1)).split(',');
        const CliResult found =
            runCli({"search", song_, "--in", "synthetic-song", "--from", motif[1], "--to", motif[2]});
        QCOMPARE(found.out.count('\n'), 21);
        QVERIFY(found.out.split('\n').at(1).split(',').at(4).toDouble() > 0.9);
        QVERIFY(
            runCli({"search", song_, "--in", out.filePath("clips/" + motif.back())}).messages.contains("fills most"));
    }
};

REFRAIN_TEST(MotifCommandsTest)
#include "MotifCommandsTest.moc"
