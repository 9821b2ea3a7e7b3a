#include "core/audio/AudioFile.h"
#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Support.h"
#include "tests/support/Tones.h"

#include <QDir>
#include <QProcess>

using namespace refrain;
using namespace refrain::test;

class ArchiveCommandTest : public QObject {
    Q_OBJECT

    static constexpr int goodFiles = 24;
    QTemporaryDir folder_;

    QString path(const QString& name) const { return folder_.filePath(name); }
    QStringList applyInto(const QString& out) const
    {
        return {"apply", path("model/project.refrain"), path("in"), "--out", path(out)};
    }

    QByteArray tablesIn(const QString& out) const
    {
        QByteArray all;
        for (const char* name : {"/topics.csv", "/units.csv", "/recordings.csv", "/skipped.csv"})
            all += readFile(path(out + name));
        return all;
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runCli({"demo", "--out", path("demo")}).status, 0);
        QCOMPARE(runCli({"analyse", path("demo"), "--preset", "humpback", "--out", path("model")}).status, 0);
        const Signal song = readSignal(QDir(path("demo")).entryInfoList({"*.wav"})[0].filePath(), 1, 0);
        makeFolder(path("in"));
        for (int i = 0; i < goodFiles; ++i)
            writeWav(path(QString("in/2024%1%2_060000.wav").arg(10 + i / 10).arg(10 + i % 10)),
                     std::span(song.samples).subspan(Index(i) * 5 * song.sampleRate, Index(100) * song.sampleRate),
                     song.sampleRate);
        writeWav(path("in/silent.wav"), std::vector(50'000, 0.F), 8000);
        writeFile(path("in/junk.flac"), "junk");

        const CliResult whole = runCli(applyInto("whole"));
        QCOMPARE(whole.status, 0);
        QCOMPARE(whole.json()["labelled"].toInt(), goodFiles);
        QVERIFY(whole.messages.contains("silent.wav: is silent") && whole.messages.contains("junk.flac"));
        QCOMPARE(readFile(path("whole/skipped.csv")).count('\n'), 3);
        QVERIFY(readFile(path("whole/recordings.csv"))
                    .contains("20241010_060000.wav,2024-10-10T06:00:00,100,16000,,1,1,\n"));
    }

    void aKilledRunGoesOn()
    {
        QProcess program;
        program.start(REFRAIN_CLI, applyInto("killed") << "--threads"
                                                       << "1");
        const auto hasBegun = [&] {
            const QFileInfoList logs = QDir(path("killed/.progress")).entryInfoList({"*.log"});
            return !logs.isEmpty() && logs[0].size() > 0;
        };
        while (!hasBegun() && !program.waitForFinished(1)) {
        }
        program.kill();
        program.waitForFinished();
        const CliResult resumed = runCli(applyInto("killed"));
        QVERIFY(resumed.json()["reused"].toInt() > 0);
        QCOMPARE(tablesIn("killed"), tablesIn("whole"));

        QCOMPARE(runCli(applyInto("killed") << "--set"
                                            << "types=2")
                     .json()["reused"]
                     .toInt(-1),
                 0);
        QVERIFY(!readFile(path("killed/units.csv")).contains(",C,"));
    }

    void aFullDiskStopsTheRunAndLosesNothing()
    {
        if (!QFile::exists("/bin/sh"))
            QSKIP("needs a shell that can limit the size of files");
        QProcess limited;
        limited.start("/bin/sh", QStringList{"-c", R"(trap '' XFSZ; ulimit -f 400; exec "$0" "$@")", REFRAIN_CLI} +
                                     applyInto("full"));
        QVERIFY(limited.waitForFinished(200'000));
        QCOMPARE(limited.exitCode(), 1);
        QVERIFY(limited.readAllStandardError().contains("The work so far is kept"));
        QVERIFY(!QFile::exists(path("full/units.csv")));
        QVERIFY(runCli(applyInto("full")).json()["reused"].toInt() > 0);
        QCOMPARE(tablesIn("full"), tablesIn("whole"));
    }

    void theJobScriptRunsItsShardsWhateverTheFolderIsCalled()
    {
        if (!QFile::exists("/bin/sh"))
            QSKIP("needs a shell");
        const QString out = "it's $(touch x) `y` \"50%\"; ballena jorobada";
        const CliResult job = runCli(applyInto(out) << "--slurm"
                                                    << "3"
                                                    << "--no-submit"
                                                    << "--time"
                                                    << "1:00:00");
        QCOMPARE(job.status, 0);
        const QString script = job.json()["script"].toString();
        QVERIFY(readFile(script).contains("\n#SBATCH --array=0-2\n") &&
                readFile(script).contains("\n#SBATCH --time=1:00:00\n"));
        for (const QString shard : {"0", "1", "2"}) {
            const CliResult early = runCli({"merge", path(out)});
            QCOMPARE(early.status, 1);
            QVERIFY(early.messages.contains("--array=" + shard));
            qputenv("SLURM_ARRAY_TASK_ID", shard.toUtf8());
            QProcess task;
            task.start("/bin/sh", {script});
            QVERIFY(task.waitForFinished(200'000) && task.exitCode() == 0);
        }
        QCOMPARE(runCli({"merge", path(out)}).status, 0);
        QCOMPARE(tablesIn(out), tablesIn("whole"));
        QCOMPARE(runCli({"shard", path(out), "3"}).status, 1);
    }

    void speciesRunLikeUnitsAloneAndInShards()
    {
        for (int i = 0; i < 6; ++i) {
            std::vector<float> calls = sine(i % 2 ? 1000 : 3000, 16000, 6 * 16000, 0.3F);
            const Matrix noise = randomMatrix(1, std::ssize(calls), i);
            for (Index at = 0; at < noise.cols(); ++at)
                calls[at] = (at % 16000 < 3000 ? calls[at] : 0) + 0.01F * noise(0, at);
            const QString species = path(i % 2 ? "birds/low" : "birds/high");
            makeFolder(species);
            writeWav(QString("%1/2024010%2_060000.wav").arg(species).arg(i + 1), calls, 16000);
        }
        QCOMPARE(runCli({"species", "train", path("birds"), "--out", path("birds.model")}).status, 0);
        const QStringList predict = {"species", "predict", path("birds.model"), path("birds")};
        const QByteArray detections = runCli(predict).out, scores = runCli(QStringList(predict) << "--all-scores").out;
        QVERIFY(detections.contains(",low,"));
        QCOMPARE(runCli(QStringList(predict) << "--out" << path("found")).status, 0);
        QCOMPARE(readFile(path("found/detections.csv")), detections);
        QVERIFY(runCli({"activity", path("found"), "--by", "month"}).out.contains("\n2024-01,high,,36,"));

        QCOMPARE(runCli(predict + QStringList{"--out", path("shards"), "--all-scores", "--slurm", "2", "--no-submit"})
                     .status,
                 0);
        for (const char* shard : {"1", "0"})
            QCOMPARE(runCli({"shard", path("shards"), shard}).status, 0);
        QCOMPARE(runCli({"merge", path("shards")}).status, 0);
        QCOMPARE(readFile(path("shards/detections.csv")), detections);
        QCOMPARE(readFile(path("shards/scores.csv")), scores);
        QCOMPARE(runCli(QStringList(predict) << "--out" << path("whole")).status, 1);
        QCOMPARE(runCli(QStringList(predict) << "--slurm"
                                             << "2"
                                             << "--no-submit")
                     .status,
                 2);
    }

    void wrongCallsForAClusterAreRefused()
    {
        QCOMPARE(runCli(applyInto("wrong") << "--mem"
                                           << "2G")
                     .status,
                 2);
        QCOMPARE(runCli(applyInto("wrong") << "--slurm"
                                           << "0"
                                           << "--no-submit")
                     .status,
                 2);
        QCOMPARE(runCli(applyInto("wrong") << "--slurm"
                                           << "2"
                                           << "--no-submit"
                                           << "--partition"
                                           << "a\necho b")
                     .status,
                 1);
        QCOMPARE(runCli(applyInto("wrong/a\\b") << "--slurm"
                                                << "2"
                                                << "--no-submit")
                     .status,
                 1);
        QCOMPARE(runCli({"merge", path("whole")}).status, 1);
        QVERIFY(!QFile::exists(path("wrong")));
    }
};

REFRAIN_TEST(ArchiveCommandTest)
#include "ArchiveCommandTest.moc"
