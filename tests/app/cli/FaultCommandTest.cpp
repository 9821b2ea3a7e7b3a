#include "core/project/Database.h"
#include "core/project/Project.h"
#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Beeps.h"
#include "tests/support/Faults.h"
#include "tests/support/SameProject.h"

#include <QDir>

#include <sndfile.h>

using namespace refrain;
using namespace refrain::test;

/// Each test starts from an analysed recording with two labels of a person's.
class FaultCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path(const QString& name) const { return folder_->filePath(name); }
    QString project() const { return path("out/project.refrain"); }

    CliResult analyse(const QStringList& more = {}) const
    {
        return runCli(QStringList{"analyse", path("a.wav"), "--out", path("out"), "--preset", "humpback"} + more);
    }

    /// Calls that write into the folder "export".
    QList<QStringList> exports() const
    {
        return {{"figure", project(), "--out", path("export/f.pdf")},
                {"figure", project(), "--out", path("export/f.png"), "--dpi", "100"},
                {"figure", project(), "--out", path("export/f.csv"), "--view", "perplexity"},
                {"export", project(), "--out", path("export"), "--labels", "Labels", "--replace"},
                {"measure", project(), "--out", path("export/m.csv")},
                {"apply", project(), path("a.wav"), "--out", path("export")}};
    }

    void everyCommandRefuses(const QString& cause)
    {
        const auto before = filesIn(path("out"));
        for (const CliResult& run : {analyse(), runCli({"methods", project()}), runCli(exports().front()),
                                     runCli(exports()[3]), runCli(exports().back())}) {
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.messages, "project.refrain: " + cause);
        }
        QVERIFY(filesIn(path("out")) == before);
    }

private Q_SLOTS:
    void initTestCase() { obeyPermissions(); }

    void init()
    {
        folder_ = std::make_unique<QTemporaryDir>();
        makeFolder(path("export"));
        qputenv("REFRAIN_CACHE_DIR", path("cache").toLocal8Bit());
        writeBeeps(path("a.wav"), 8000, 12);
        writeFile(path("a.csv"), "onset_s,offset_s,label\n1,2,beep\n3,4,beep\n");
        QCOMPARE(analyse().status, 0);
    }

    void aFullDiskLeavesTheProjectAndItsTablesAsTheyWere()
    {
        SKIP_WITHOUT_FAULTS();
        const ProjectState before = readProject(project());
        const QByteArray topics = readFile(path("out/topics.csv"));
        const qint64 size = QFileInfo(project()).size();
        const QString more = writeBeeps(path("b.wav"), 8000, 60);
        for (const qint64 room : {qint64(0), size / 2, size}) { // Before the edit, in its journal, and in the file.
            const CliResult run = (FullDisk(room), analyse({more}));
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.messages, QRegularExpression("full|too large"));
            QVERIFY(sameProject(readProject(project()), before));
            QCOMPARE(readFile(path("out/topics.csv")), topics);
        }
        QCOMPARE(analyse({more}).status, 0);
    }

    void aFullDiskLeavesEarlierExportsAsTheyWere()
    {
        SKIP_WITHOUT_FAULTS();
        for (const QStringList& call : exports()) {
            QCOMPARE(runCli(call).status, 0);
            const auto before = filesIn(path("export"));
            const CliResult run = (FullDisk(30), runCli(call));
            QVERIFY2(run.status == 1, qPrintable(call.join(' ')));
            VERIFY_CONTAINS(run.messages, QRegularExpression("export.*cannot be written"));
            QVERIFY2(filesIn(path("export")) == before, qPrintable(call.join(' ')));
        }
    }

    void aReadOnlyFolderCanBeReadButNotWritten()
    {
        SKIP_WITHOUT_FAULTS();
        const ReadOnlyFolder locked(path("out")), cache(path("cache"));
        const auto before = filesIn(path("out"));
        const CliResult refused = analyse();
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.messages, QRegularExpression("project.refrain: .*read-only"));
        QCOMPARE(runCli({"analyse", path("a.wav"), "--out", path("elsewhere"), "--seed", "5"}).status, 0);
        QCOMPARE(runCli(exports().front()).status, 0);
        const ReadOnlyFolder target(path("export"));
        for (const QStringList& call : exports()) {
            const CliResult run = runCli(call);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.messages, QRegularExpression("export.*cannot be (written|used)"));
        }
        QVERIFY(filesIn(path("out")) == before);
    }

    void audioThatHasGoneOrChangedIsNamed()
    {
        const ProjectState before = readProject(project());
        const QStringList clips = exports()[3] + QStringList{"--to", "clips"};
        for (const QString cause : {"does not exist", "has changed since it was opened, from (12.000 s, 8000 Hz"}) {
            QFile::remove(path("a.wav"));
            if (cause.contains("changed"))
                writeBeeps(path("a.wav"), 16000, 12);
            for (const QStringList& call : {exports().front(), exports()[4], clips}) {
                const CliResult run = runCli(call);
                QCOMPARE(run.status, 1);
                VERIFY_CONTAINS(run.messages, "a.wav: " + cause);
            }
            QCOMPARE(runCli(exports()[3]).status, 0);
            QVERIFY(sameProject(readProject(project()), before));
        }
        QCOMPARE(analyse().status, 0);
        QCOMPARE(runCli(exports().front()).status, 0);
        QVERIFY(*readProject(project()).labelLists.begin()->second == *before.labelLists.begin()->second);
    }

    void aCutOffMp3GetsOnlyRefrainsOwnMessage()
    {
        SF_INFO format{.samplerate = 32000, .channels = 1, .format = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
        SNDFILE* file = sf_open(QFile::encodeName(path("cut.mp3")).constData(), SFM_WRITE, &format);
        const Matrix noise = randomMatrix(64000, 1, 1);
        QCOMPARE(sf_writef_float(file, noise.values().data(), noise.rows()), noise.rows());
        sf_close(file);
        const QByteArray whole = readFile(path("cut.mp3"));
        const QByteArray tag = QByteArray::fromHex("494433 0300 00 00000148") + QByteArray(200, 0);
        for (const QByteArray& start : {QByteArray(), tag}) {
            writeFile(path("cut.mp3"), start + whole.first(whole.size() / 2));
            const CliResult run = runCli({"info", path("cut.mp3")});
            QCOMPARE(run.status, 0);
            VERIFY_CONTAINS(run.messages, QRegularExpression(R"(\A.*cut\.mp3: is cut off.*\n\z)"));
        }
    }

    void aDamagedCacheEntryIsComputedAgain()
    {
        const QByteArray topics = readFile(path("out/topics.csv"));
        const QString entry = QDir(path("cache")).entryInfoList(QDir::Files).constFirst().filePath();
        const QByteArray intact = readFile(entry);
        for (const QByteArray& damaged :
             {QByteArray(intact).replace(900, 4, "oops"), intact.first(999), QByteArray()}) {
            writeFile(entry, damaged);
            VERIFY_CONTAINS(analyse().messages, "was damaged, so that step is computed again");
            QCOMPARE(readFile(path("out/topics.csv")), topics);
        }
        QVERIFY(!analyse().messages.contains("damaged"));
    }

    void aDamagedOrNewerProjectIsRefusedAndLeftAlone()
    {
        const QByteArray intact = readFile(project());
        for (const QByteArray& damaged :
             {intact.first(intact.size() / 2), QByteArray(intact).replace(4096, 8192, QByteArray(8192, 'x'))}) {
            writeFile(project(), damaged);
            everyCommandRefuses("is damaged");
        }
        writeFile(project(), intact);
        Database(project(), Database::Write).run("PRAGMA user_version = 99");
        everyCommandRefuses("was written by a later version");
    }

    void aDamagedModelLeavesTheLabelsUsable()
    {
        Database(project(), Database::Write).run("UPDATE results SET data = substr(data, 1, 5000)");
        for (const QStringList& call : {exports().front(), exports().back()}) {
            const CliResult run = runCli(call);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.messages, QRegularExpression("stored in this project (is|are) damaged"));
        }
        QCOMPARE(runCli(exports()[3]).status, 0);
        QCOMPARE(analyse().status, 0);
        QCOMPARE(runCli(exports().back()).status, 0);
    }
};

REFRAIN_TEST(FaultCommandTest)
#include "FaultCommandTest.moc"
