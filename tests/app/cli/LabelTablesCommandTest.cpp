#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Beeps.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class LabelTablesCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString file(const QString& name, const QByteArray& text) const
    {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

private Q_SLOTS:
    void optionsMapATableAndTheChoiceIsTold()
    {
        const QString table = file("own.csv", "qui;quand;long\nm\xe9sange;1500;250\n");
        const CliResult read = runCli({"labels", table, "--encoding", "windows-1252", "--map", "start=quand", "--map",
                                       "duration=3", "--unit", "start=ms"});
        VERIFY_CONTAINS(read.out, ",1.5,1.75,,,mésange");
        VERIFY_CONTAINS(read.messages, "start=“quand” [ms], duration=“long” [ms], name=“qui”");
        QCOMPARE(runCli({"labels", table, "--unit", "start=kHz"}).status, 2);
        QCOMPARE(runCli({"labels", table, "--map", "when=quand"}).status, 2);

        const CliResult compared = runCli({"compare", file("plain.txt", "1.5\t1.75\ta\n"),
                                           file("ms.csv", "start,end\n1500,1750\n"), "--unit-b", "start=ms"});
        QCOMPARE(compared.json()["unit_f1"].toDouble(), 1);
    }

    void theRecordingBesideATableGivesItsRateAndLength()
    {
        writeBeeps(folder_.filePath("song.wav"), 8000, 20);
        const QString table = file("song.csv", "onset_sample,offset_sample,label\n4000,8000,a\n");
        VERIFY_CONTAINS(runCli({"labels", table}).out, ",0.5,1,,,a");
        VERIFY_CONTAINS(runCli({"labels", table, "--to", "textgrid"}).out, "\nxmax = 20\n");
    }

    void aRecordingIsChosenByItsFolder()
    {
        const QString table = file("all.csv", "file,start,end,label\nD:\\a\\1.wav,1,2,owl\nD:\\b\\1.wav,3,4,fox\n");
        QCOMPARE(runCli({"labels", table, "--recording", "b/1.wav", "--to", "audacity"}).out, "3\t4\tfox\n");
        VERIFY_CONTAINS(runCli({"labels", table, "--recording", "1.wav"}).messages, "Put its folder");
    }
};

REFRAIN_TEST(LabelTablesCommandTest)
#include "LabelTablesCommandTest.moc"
