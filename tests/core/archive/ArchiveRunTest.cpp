#include "core/audio/WavWriter.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/pipeline/archive/ResultsFolder.h"
#include "core/pipeline/archive/Slurm.h"
#include "core/pipeline/archive/WorkMeter.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>

#include <atomic>

using namespace refrain;
using namespace refrain::test;

/// With a labeller that writes a row for each sample, so that what is redone can be counted.
class ArchiveRunTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    Cache cache_{0, {}};
    std::atomic<int> rows_ = 0;
    std::function<void(const Recording&, Index)> beforeRow_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    void record(const QString& name, int samples) { writeWav(path("in/" + name), std::vector(samples, 0.5F), 1000); }
    QStringList recordings() const { return listArchive({path("in")}); }

    Labeller counter(const QByteArray& model = "one")
    {
        const auto label = [this, model](const Recording& recording, const QByteArray& bookmark, const WriteRows& write,
                                         const Task& task) {
            for (Index i = bookmark.toInt(); i < recording.info.frames; ++i) {
                if (beforeRow_)
                    beforeRow_(recording, i);
                ++rows_;
                const QByteArray row =
                    csvCell(recording.path).toUtf8() + ',' + model + ',' + QByteArray::number(i) + '\n';
                write({row, i % 7 == 0 ? row : QByteArray()}, QByteArray::number(i + 1));
                task.progress(static_cast<double>(i + 1) / static_cast<double>(recording.info.frames));
            }
            return QString();
        };
        return {"counter", model, {{"all.csv", "file,model,row\n"}, {"some.csv", "file,model,row\n"}}, label};
    }

    ArchiveReport run(const QString& out, const QByteArray& model = "one", const Task& task = {})
    {
        rows_ = 0;
        return runArchive(counter(model), recordings(), path(out), {cache_, task});
    }

    QByteArray tablesIn(const QString& out) const
    {
        QByteArray all;
        for (const char* name : {"/all.csv", "/some.csv", "/recordings.csv", "/skipped.csv"})
            all += readFile(path(out + name));
        return all;
    }

    QByteArray freshTables(const QByteArray& model = "one")
    {
        QDir(path("fresh")).removeRecursively();
        run("fresh", model);
        return tablesIn("fresh");
    }

    void cancelAfter(int rows)
    {
        const Task task;
        beforeRow_ = [&](const Recording&, Index) {
            if (rows_ >= rows)
                task.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, run("out", "one", task));
        beforeRow_ = {};
    }

private Q_SLOTS:
    void init()
    {
        folder_ = std::make_unique<QTemporaryDir>();
        makeFolder(path("in"));
        for (int i = 1; i <= 12; ++i)
            record(QString("r%1.wav").arg(i), 10 * i);
        record("r5 long.wav", 1000);
        beforeRow_ = {};
    }

    void tablesAreInOrderAtAnyThreadCount()
    {
        QByteArray expected = "file,model,row\n";
        for (const QString& recording : recordings())
            for (Index i = 0, count = AudioFile(recording).info().frames; i < count; ++i)
                expected += recording.toUtf8() + ",one," + QByteArray::number(i) + '\n';
        for (const int threads : {1, 2, 0}) {
            setThreadLimit(threads);
            QCOMPARE(run(QString::number(threads)).labelled, 13);
            QCOMPARE(readFile(path(QString::number(threads) + "/all.csv")), expected);
        }
        QCOMPARE(QDir(path("0/.progress")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(),
                 1); // The index, and no journals.
    }

    void anInterruptedRunGoesOnEvenInsideARecording()
    {
        constexpr int allRows = 1780, mostUnsavedRows = 64;
        cancelAfter(700);
        QVERIFY(!QFile::exists(path("out/all.csv")));
        int done = rows_;
        cancelAfter(700);
        done += rows_;
        run("out");
        QVERIFY(done + rows_ <= allRows + 2 * mostUnsavedRows * QThread::idealThreadCount());
        QCOMPARE(tablesIn("out"), freshTables());
        QCOMPARE(run("out").reused, 13);
        QCOMPARE(rows_, 0);
    }

    void aJournalThatIsCutOrDamagedAnywhereGivesTheSameTables()
    {
        const QByteArray expected = freshTables();
        Random random(1);
        for (int round = 0; round < 16; ++round) {
            QDir(path("out")).removeRecursively();
            runShard(counter(), recordings(), path("out"), {cache_});
            const QString file =
                QDir(path("out/.progress")).entryInfoList({round % 2 ? "*.log" : "*.rows"})[0].filePath();
            QByteArray bytes = readFile(file);
            if (const qsizetype at = random.below(bytes.size()); round % 4 < 2)
                bytes.truncate(at);
            else
                bytes[at] = static_cast<char>(~bytes[at]);
            writeFile(file, bytes);
            run("out");
            QCOMPARE(tablesIn("out"), expected);
        }
    }

    void onlyNewAndChangedRecordingsAreLabelled()
    {
        run("out");
        record("r0 added.wav", 3);
        record("r7.wav", 4);
        QCOMPARE(run("out").labelled, 2);
        QCOMPARE(rows_, 7);
        QCOMPARE(tablesIn("out"), freshTables());
    }

    void aRecordingIsKnownAfterAMoveOrAChangeOfPermissions()
    {
        run("out");
        QVERIFY(QFile::setPermissions(path("in/r1.wav"), QFile::ReadOwner));
        makeFolder(path("in/site, north"));
        for (const QString name : {"r2.wav", "r5 long.wav"})
            QVERIFY(QFile::rename(path("in/" + name), path("in/site, north/20240101_060000 " + name)));
        const ArchiveReport report = run("out");
        QCOMPARE(rows_, 0);
        QCOMPARE(report.reused, 13);
        QCOMPARE(report.notes, QStringList());
        QCOMPARE(tablesIn("out"), freshTables());
    }

    void anInterruptedRunGoesOnAfterAMove()
    {
        cancelAfter(700);
        QVERIFY(QFile::rename(path("in/r5 long.wav"), path("in/renamed.wav")));
        run("out");
        QVERIFY(rows_ < 1780 - 500);
        QCOMPARE(tablesIn("out"), freshTables());
    }

    void anEditToOneStretchIsLabelledAgainThoughItsTimeIsKept()
    {
        const auto label = [&] {
            Labeller labeller = counter();
            labeller.label = [](const Recording&, const QByteArray&, const WriteRows&, const Task&) {
                return QString();
            };
            return runArchive(labeller, {path("in/big.wav")}, path("out"), {cache_}).labelled;
        };
        record("big.wav", 200'000);
        QCOMPARE(label(), 1);
        QFile file(path("in/big.wav"));
        const QDateTime modified = file.fileTime(QFile::FileModificationTime);
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.seek(60'001) && file.putChar(1));
        QVERIFY(file.setFileTime(modified, QFile::FileModificationTime));
        QCOMPARE(label(), 1);
    }

    void aShardThatSeesNoneOfItsAudioFails()
    {
        const QStringList paths = recordings();
        QVERIFY(QDir().rename(path("in"), path("unmounted")));
        VERIFY_CONTAINS(errorOf([&] { runShard(counter(), paths, path("out"), {cache_}); }), "does not exist");
        QVERIFY(QDir().rename(path("unmounted"), path("in")));
        QCOMPARE(runShard(counter(), paths, path("out"), {cache_}).labelled, 13);
        writeFile(path("in/junk.wav"), "junk");
        QCOMPARE(runShard(counter(), {path("in/junk.wav")}, path("out"), {cache_}).skipped.size(), 1);
    }

    void oldTablesNeverStandBesideNewOnes()
    {
        run("out");
        QVERIFY(QFile::remove(path("out/recordings.csv")));
        makeFolder(path("out/recordings.csv/in the way")); // Publishing stops here, after all.csv and before some.csv.
        QVERIFY(!errorOf([&] { run("out", "two"); }).isEmpty());
        QVERIFY(readFile(path("out/all.csv")).contains(",two,"));
        QVERIFY(!QFile::exists(path("out/some.csv")));
    }

    void anotherModelNeverMeetsOldRows()
    {
        cancelAfter(1200);
        QCOMPARE(run("out", "two").reused, 0);
        QCOMPARE(tablesIn("out"), freshTables("two"));
        QVERIFY(run("out").notes.join(' ').contains("another model"));
        QCOMPARE(tablesIn("out"), freshTables());
    }

    void anEditedTableIsKeptButNotTrusted()
    {
        run("out");
        const QByteArray edited = readFile(path("out/some.csv")).replace("r3.wav,one,7", "r3.wav,one,8");
        writeFile(path("out/some.csv"), edited);
        const ArchiveReport report = run("out");
        QCOMPARE(report.labelled, 1);
        QVERIFY(report.notes.size() == 1 && report.notes[0].contains("kept as some-kept-1.csv"));
        QCOMPARE(readFile(path("out/some-kept-1.csv")), edited);
        QCOMPARE(tablesIn("out"), freshTables());

        // As a spreadsheet in Europe saves it.
        writeFile(path("out/recordings.csv"), readFile(path("out/recordings.csv")).replace(',', ';'));
        QCOMPARE(run("out").labelled, 0);
        QCOMPARE(tablesIn("out"), freshTables());
        writeFile(path("out/some.csv"), "my own");
        run("out", "two");
        QCOMPARE(readFile(path("out/some-kept-2.csv")), "my own");
        QDir(path("out/.progress")).removeRecursively();
        run("out", "two");
        QCOMPARE(QDir(path("out")).entryList({"*kept*"}),
                 (QStringList{"recordings-kept-1.csv", "some-kept-1.csv", "some-kept-2.csv"}));
    }

    void manyBadRecordingsAreSummedUp()
    {
        for (int i = 0; i < 50; ++i)
            QVERIFY(QFile(path(QString("in/empty %1.wav").arg(i))).open(QIODevice::WriteOnly));
        const QStringList problems = run("out").problems();
        QCOMPARE(problems.size(), 21);
        QVERIFY(problems.back().startsWith("30 more"));
        QCOMPARE(readFile(path("out/skipped.csv")).count('\n'), 51);
    }

    void namingTooFewRecordingsLosesNoWork()
    {
        run("out");
        for (int twice = 0; twice < 2; ++twice)
            QVERIFY(runArchive(counter(), {path("in/r1.wav")}, path("out"), {cache_}).notes.join(' ').contains("(12)"));
        QCOMPARE(readFile(path("out/all.csv")).count('\n'), 11);
        QCOMPARE(run("out").reused, 13);
        QCOMPARE(tablesIn("out"), freshTables());
    }

    void badRecordingsAreListedLeaveNoRowsAndAreTriedAgain()
    {
        writeFile(path("in/junk.wav"), "junk");
        beforeRow_ = [](const Recording& recording, Index row) {
            if (row == 500)
                failOn(recording.path, "the share is down");
        };
        QCOMPARE(run("out").skipped.size(), 2);
        QVERIFY(!readFile(path("out/all.csv")).contains("long"));
        QVERIFY(!readFile(path("out/recordings.csv")).contains("long"));
        QVERIFY(readFile(path("out/skipped.csv")).contains("r5 long.wav,the share is down\n"));
        beforeRow_ = {};
        QCOMPARE(run("out").labelled, 1);
        const QByteArray tables = tablesIn("out");
        QCOMPARE(tables, freshTables());
        QVERIFY(
            errorOf([&] { runArchive(counter(), {path("in/junk.wav")}, path("out"), {cache_}); }).contains("junk.wav"));
        QCOMPARE(tablesIn("out"), tables);
    }

    void aTableThatCannotBeReplacedIsCompletedByTheNextRun()
    {
        makeFolder(path("out/some.csv/in the way"));
        QVERIFY(errorOf([&] { run("out"); }).contains("some.csv: cannot be written"));
        QDir(path("out/some.csv")).removeRecursively();
        QCOMPARE(run("out").reused, 13);
        QCOMPARE(tablesIn("out"), freshTables());
    }

    void aSecondRunOnTheFolderIsRefusedButADeadOneIsNoObstacle()
    {
        {
            ResultsFolder first(path("out"), counter());
            first.lock();
            QVERIFY(errorOf([&] { run("out"); }).contains("in use by another run"));
        }
        makeFolder(path("out/.progress"));
        writeFile(path("out/.progress/lock"), "1\nrefrain-cli\nanother-node\nanother-machine\nanother-boot\n");
        QCOMPARE(run("out").labelled, 13);
    }

    void otherFilesAndOtherKindsOfResultsAreNotReplaced()
    {
        makeFolder(path("own"));
        writeFile(path("own/recordings.csv"), "site,depth\n");
        QVERIFY(errorOf([&] { run("own"); }).contains("would be replaced"));
        QCOMPARE(readFile(path("own/recordings.csv")), "site,depth\n");
        run("out");
        Labeller other = counter();
        other.kind = "other";
        QVERIFY(errorOf([&] { runArchive(other, recordings(), path("out"), {cache_}); }).contains("another kind"));
    }

    void shardsMergeToTheWholeAndMissingOnesAreNamed()
    {
        writeFile(path("in/junk.wav"), "junk");
        writeSlurmJob(counter(), JobPlan::make(counter(), recordings(), 6), {}, path("out"));
        const JobPlan plan = JobPlan::read(path("out"));
        QCOMPARE(plan.pathsOf(0), QStringList{path("in/r5 long.wav")});
        const auto shard = [&](Index i) { runShard(counter(), plan.pathsOf(i), path("out"), {cache_}); };
        const auto merge = [&] { mergeSlurmJob(counter(), plan, path("out"), {cache_}); };
        shard(1);
        shard(5);
        QVERIFY(errorOf(merge).contains("--array=0,2-4 "));
        QVERIFY(!QFile::exists(path("out/all.csv")));
        parallelFor(12, [&](Index i) { shard(i % 6); });
        for (int twice = 0; twice < 2; ++twice) {
            QVERIFY(QFile::setPermissions(path("in/r1.wav"), QFile::ReadOwner));
            merge();
            QCOMPARE(tablesIn("out"), freshTables());
        }
        record("r5 long.wav", 999);
        QVERIFY(errorOf(merge).contains("--array=0 "));
        QCOMPARE(JobPlan::make(counter(), recordings(), 1000).shardCount(), 14);
    }

    void timeLeftIsInRoundWords()
    {
        QCOMPARE(roughDuration(0.2), "1 s");
        QCOMPARE(roughDuration(710), "12 min");
        QCOMPARE(roughDuration(12010), "3 h 20 min");
    }
};

REFRAIN_TEST(ArchiveRunTest)
#include "ArchiveRunTest.moc"
