#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Beeps.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

using namespace refrain;
using namespace refrain::test;

class AnalyseCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path(const QString& name) const { return folder_->filePath(name); }

    QString beeps(const QString& name, int rate, int seconds) { return writeBeeps(path(name), rate, seconds); }

    CliResult analyse(const QStringList& arguments, const QString& preset = "bergamaschi2018")
    {
        return runCli(QStringList{"analyse", "--out", path("out"), "--preset", preset} + arguments);
    }

    static QByteArray floatWavWithNan()
    {
        QByteArray bytes;
        QDataStream wav(&bytes, QIODevice::WriteOnly);
        wav.setByteOrder(QDataStream::LittleEndian);
        wav.writeRawData("RIFF", 4);
        wav << quint32(36 + 4 * 16000);
        wav.writeRawData("WAVEfmt ", 8);
        wav << quint32(16) << quint16(3) << quint16(1) << quint32(8000) << quint32(32000) << quint16(4) << quint16(32);
        wav.writeRawData("data", 4);
        wav << quint32(4 * 16000);
        for (int i = 0; i < 16000; ++i)
            wav << quint32(i == 8000 ? 0x7fc00000 : 0x3c000000 + i);
        return bytes;
    }

private Q_SLOTS:
    void init()
    {
        folder_ = std::make_unique<QTemporaryDir>();
        QDir(folder_->path()).mkdir("in");
    }

    void writesTheFilesThatScriptsRelyOn()
    {
        const CliResult run = analyse({"--set", "topics=3", beeps("in/a.wav", 32000, 20), beeps("in/b.wav", 44100, 20),
                                       beeps("in/c.wav", 8000, 20)});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, readFile(path("out/summary.json")));
        QCOMPARE(run.json()["words"].toInt(), 3 * 1251);
        for (const char* stage : {"decode", "features", "vocabulary", "topics"})
            QVERIFY(run.json()["seconds"][stage].toDouble() > 0);
        const QByteArrayList rows = readFile(path("out/topics.csv")).trimmed().split('\n');
        QCOMPARE(rows.front(), "file,start_s,end_s,topic_0,topic_1,topic_2");
        QCOMPARE(rows.size(), 1 + 3 * 40);
        const QByteArrayList last = rows.back().split(',');
        QCOMPARE(last.mid(0, 3), (QByteArrayList{path("in/c.wav").toUtf8(), "19.96", "20"}));
        QVERIFY(std::abs(last[3].toDouble() + last[4].toDouble() + last[5].toDouble() - 1) < 1e-5);
        QVERIFY(readFile(path("out/units.csv")).startsWith("file,onset_s,offset_s,label"));

        for (const QString view : {"timeline", "preprocessing"}) {
            QCOMPARE(runCli({"figure", path("out/project.refrain"), "--recording", "b", "--from", "2", "--to", "9",
                             "--view", view, "--out", path("f.SVG")})
                         .status,
                     0);
            QVERIFY(readFile(path("f.SVG")).contains(view == "preprocessing" ? ">Normalised<" : ">Topic share<"));
        }
        QCOMPARE(runCli({"figure", path("out/project.refrain"), "--view", "mixtures", "--out", path("m.csv")}).status,
                 0);
        QCOMPARE(readFile(path("m.csv")).count("All sound"), 3);
        QVERIFY(runCli({"figure", path("out/project.refrain"), "--from", "30", "--out", path("f.png")})
                    .messages.contains("lasts 20 s"));
    }

    void oneSeedGivesOneResultOnAnyNumberOfThreads()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto tables = [&](const char* seed, const char* threads) {
            const CliResult run =
                analyse({sharedData("units/humpback"), "--no-cache", "--seed", seed, "--threads", threads});
            return run.status == 0 && run.json()["recordings"] == 6
                       ? readFile(path("out/topics.csv")) + readFile(path("out/units.csv"))
                       : QByteArray();
        };
        const QByteArray alone = tables("3", "1");
        QVERIFY(!alone.isEmpty() && alone == tables("3", "2") && alone != tables("4", "2"));
    }

    void eachBadFileIsNamedWithItsCauseAndTheRestIsAnalysed()
    {
        writeFile(path("in/zero.wav"), {});
        writeFile(path("in/corrupt.flac"), QByteArray(4000, 'x'));
        writeFile(path("in/nan.wav"), floatWavWithNan());
        writeWav(path("in/none.wav"), {}, 8000);
        writeWav(path("in/silent.wav"), std::vector(44100, 0.F), 44100);
        writeWav(path("in/offset.wav"), std::vector(44100, 0.25F), 44100);
        writeWav(path("in/short.wav"), sine(300, 1000, 10, 0.5F), 1000);
        for (const QString preset : {"bergamaschi2018", "auto"}) {
            QFile::remove(path("in/good.wav"));
            QCOMPARE(analyse({path("in")}, preset).status, 1);
            beeps("in/good.wav", 16000, 20);
            const CliResult run = analyse({path("in")}, preset);
            QCOMPARE(run.status, 0);
            for (const char* line : {"zero.wav: .*empty", "corrupt.flac: ", "nan.wav: .*NaN", "none.wav: is empty",
                                     "silent.wav: is silent", "offset.wav: is silent", "short.wav: is too short"})
                QVERIFY2(run.messages.contains(QRegularExpression(line)),
                         qPrintable(preset + ' ' + line + '\n' + run.messages));
            QCOMPARE(run.json()["skipped"].toArray().size(), 7);
            QVERIFY(run.json()["settings"]["max_hz"].toDouble() > 500); // The useless 1 kHz file narrowed nothing.
        }
    }

    void everyPresetFitsItselfToLowRatesAndShortClips()
    {
        for (const QString preset : {"bergamaschi2018", "auto", "humpback", "songbird"}) {
            for (const auto& [rate, seconds] : {std::pair(250, 60), {2000, 10}, {11025, 10}, {192000, 2}}) {
                const CliResult run = analyse({beeps("clip.wav", rate, seconds)}, preset);
                QVERIFY2(run.status == 0,
                         qPrintable(QString("%1 at %2 Hz: %3").arg(preset).arg(rate).arg(run.messages)));
                QVERIFY(run.json()["settings"]["max_hz"].toDouble() <= rate / 2.0);
                QVERIFY(preset != "bergamaschi2018" || run.messages.contains("vocabulary was cut"));
            }
        }
    }

    void wrongCallsAndImpossibleRequestsDiffer()
    {
        const QString audio = beeps("a.wav", 8000, 10);
        for (const QStringList& call : {QStringList{},
                                        {"analyse", audio},
                                        {"analyse", audio, "--out", path("o"), "--preset", "whale"},
                                        {"analyse", audio, "--out", path("o"), "--threads", "-1"},
                                        {"analyse", audio, "--out", path("o"), "--set", "topics"}})
            QCOMPARE(runCli(call).status, 2);
        for (const auto& [run, cause] :
             {std::pair(analyse({audio, "--set", "alpha=-1"}), "(alpha) must be a number from"),
              {analyse({audio, "--set", "channel=2"}), "There is no channel 2"},
              {analyse({path("absent.wav")}), "absent.wav"},
              {runCli({"analyse", audio, "--out", audio + "/inside"}), "cannot be used as a folder"}}) {
            QCOMPARE(run.status, 1);
            QVERIFY2(run.out.isEmpty() && run.messages.contains(cause), qPrintable(run.messages));
        }
    }

    void peoplesLabelsSurviveAnotherRun()
    {
        const QString audio = beeps("a.wav", 8000, 20);
        writeFile(path("a.csv"), "onset_s,offset_s,label\n1,2,beep\n3,4,beep\n");
        QCOMPARE(analyse({audio}).status, 0);
        QFile::remove(path("a.csv"));
        QCOMPARE(analyse({audio, beeps("b.wav", 8000, 20)}, "humpback").status, 0);
        const QJsonValue scores = runCli({"evaluate", path("out/project.refrain")}).json();
        QCOMPARE(scores["unit_recall"].toDouble(), 1.0);
        QCOMPARE(scores["training_data"].toBool(), true);
    }
};

REFRAIN_TEST(AnalyseCommandTest)
#include "AnalyseCommandTest.moc"
