#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Beeps.h"

#include <QDir>
#include <QProcess>

using namespace refrain;
using namespace refrain::test;

/// No command may destroy what a person wrote or another command made.
class OutputCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    QString project() const { return path("out/project.refrain"); }
    QStringList analyseInto(const QString& out) const
    {
        return {"analyse", path("a.wav"), "--preset", "humpback", "--out", path(out)};
    }
    QStringList keptIn(const QString& folder) const { return QDir(path(folder)).entryList({"*-kept-*"}); }

private Q_SLOTS:
    void init()
    {
        folder_ = std::make_unique<QTemporaryDir>();
        writeBeeps(path("a.wav"), 8000, 20);
        QCOMPARE(runCli(analyseInto("out")).status, 0);
    }

    void analyseReplacesItsOwnTablesAndKeepsEditedOnes()
    {
        QCOMPARE(runCli(analyseInto("out") + QStringList{"--set", "topics=3"}).status, 0);
        QCOMPARE(keptIn("out"), QStringList());
        const QByteArray units = readFile(path("out/units.csv")), edited = units + "my own row\n";
        writeFile(path("out/units.csv"), edited);
        VERIFY_CONTAINS(runCli(analyseInto("out")).messages, "kept as units-kept-1.csv");
        QCOMPARE(readFile(path("out/units-kept-1.csv")), edited);
        QCOMPARE(readFile(path("out/units.csv")), units);
    }

    void analyseKeepsItsExamplesEvenIfItWroteThem()
    {
        const QByteArray examples = readFile(path("out/units.csv"));
        QCOMPARE(runCli(analyseInto("out") + QStringList{"--examples", path("out/units.csv")}).status, 0);
        QCOMPARE(readFile(path("out/units-kept-1.csv")), examples);
    }

    void analyseLeavesAnArchivesTables()
    {
        const QString other = writeBeeps(path("b.wav"), 8000, 30);
        QCOMPARE(runCli({"apply", project(), other, "--out", path("archive")}).status, 0);
        const QByteArray units = readFile(path("archive/units.csv"));
        VERIFY_CONTAINS(runCli(analyseInto("archive")).messages, "holds the results of an archive");
        QCOMPARE(readFile(path("archive/units.csv")), units);

        QCOMPARE(runCli({"apply", project(), other, "--out", path("out")}).status, 0);
        QCOMPARE(runCli(analyseInto("out")).status, 0);
        QCOMPARE(readFile(path("out/units-kept-2.csv")), units);
    }

    void aKillNeverLeavesANewModelBesideOldTables()
    {
        const auto topicsInProject = [&] {
            runCli({"figure", project(), "--view", "mixtures", "--out", path("m.csv")});
            return readFile(path("m.csv")).count("All sound");
        };
        for (int topics = 3; topics <= 6; ++topics) {
            QProcess program;
            program.start(REFRAIN_CLI, analyseInto("out") + QStringList{"--set", QString("topics=%1").arg(topics)});
            for (const bool present : {true, false}) // SQLite removes its journal at the moment of a commit.
                while (QFile::exists(project() + "-journal") != present && !program.waitForFinished(0) &&
                       program.state() != QProcess::NotRunning) {
                }
            program.kill();
            program.waitForFinished();
            const bool hasTable = QFile::exists(path("out/topics.csv"));
            QVERIFY(!hasTable || readFile(path("out/topics.csv")).count("topic_") == topicsInProject());
        }
        QCOMPARE(runCli(analyseInto("out")).status, 0);
        QCOMPARE(keptIn("out"), QStringList());
    }

    void everyCommandRerunsInPlaceAndKeepsAnEdit()
    {
        const QString audio = path("a.wav"), units = path("out/units.csv");
        writeBeeps(path("20240101_060000.wav"), 8000, 20);
        QCOMPARE(runCli({"apply", project(), path("20240101_060000.wav"), "--out", path("dated")}).status, 0);
        const QList<std::pair<QStringList, QString>> calls = {
            {{"measure", project(), "--out", path("o/measure.csv")}, "measure.csv"},
            {{"gallery", project(), "--out", path("o/gallery.csv")}, "gallery.csv"},
            {{"figure", project(), "--out", path("o/figure.pdf")}, "figure.pdf"},
            {{"activity", path("dated"), "--out", path("o/activity.csv")}, "activity.csv"},
            {{"compare", units, units, "--confusion", path("o/confusion.csv")}, "confusion.csv"},
            {{"profile", audio, "--save-features", path("o/features.csv")}, "features.csv"},
            {{"motifs", audio, "--out", path("o")}, "motifs.csv"},
            {{"song", project(), "--out", path("o")}, "phrases.csv"},
            {{"demo", "--out", path("o")}, "synthetic-song.Table.1.selections.txt"},
            {{"apply", project(), audio, "--out", path("o"), "--slurm", "1", "--no-submit"}, "slurm/job.sh"}};
        for (const auto& [call, name] : calls) {
            QDir(path("o")).removeRecursively();
            makeFolder(path("o"));
            for (int twice = 0; twice < 2; ++twice) {
                const CliResult run = runCli(call);
                QVERIFY2(run.status == 0 && !run.messages.contains("-kept-"), qPrintable(name + ": " + run.messages));
            }
            writeFile(path("o/" + name), "edited");
            VERIFY_CONTAINS(runCli(call).messages, "-kept-1");
            const QFileInfoList kept = QFileInfo(path("o/" + name)).dir().entryInfoList({"*-kept-*"});
            QVERIFY2(kept.size() == 1 && readFile(kept[0].filePath()) == "edited", qPrintable(name));
        }
    }

    void anOutputMayNotNameAnInputAProjectOrARecording()
    {
        const QString audio = path("a.wav"), units = path("out/units.csv");
        const auto inputs = [&] { return readFile(project()) + readFile(audio) + readFile(units); };
        const QByteArray before = inputs();
        for (const QStringList& call : {QStringList{"measure", project(), "--out", path("out/../out/project.refrain")},
                                        {"measure", project(), "--out", audio},
                                        {"profile", audio, "--save-features", audio},
                                        {"compare", units, units, "--confusion", units}}) {
            const CliResult run = runCli(call);
            VERIFY_CONTAINS(run.messages, "Choose another name");
            QCOMPARE(run.status, 2);
        }
        QVERIFY(inputs() == before);
    }
};

REFRAIN_TEST(OutputCommandTest)
#include "OutputCommandTest.moc"
