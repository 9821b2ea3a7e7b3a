#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

class ExportCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesASetAndReplacesNothingUnasked()
    {
        const QTemporaryDir folder;
        QCOMPARE(runCli({"demo", "--out", folder.filePath("demo")}).status, 0);
        QCOMPARE(runCli({"analyse", folder.filePath("demo"), "--out", folder.filePath("run")}).status, 0);
        const QString project = QDir(folder.filePath("run")).entryInfoList({"*.refrain"}).at(0).filePath();
        const auto exportAs = [&](const QStringList& options) {
            return runCli(QStringList{"export", project, "--out", folder.filePath("out")} + options);
        };
        VERIFY_CONTAINS(exportAs({"--labels", "other"}).messages, "“Labels”, “Found units”");
        const QString byDefault = exportAs({}).out.trimmed();
        VERIFY_CONTAINS(byDefault, "Found-units.csv");
        QVERIFY(readFile(byDefault).startsWith("file,onset_s,offset_s,low_hz,high_hz,label,confidence\n"));

        const QStringList raven = {"--labels", "found units", "--to", "raven"};
        const QString table = exportAs(raven).out.trimmed();
        QVERIFY(readFile(table).contains("High Freq (Hz)\tConfidence\tAnnotation\n1\t"));
        writeFile(table, "mine");
        QCOMPARE(exportAs(raven).status, 1);
        QCOMPARE(readFile(table), "mine");
        QCOMPARE(exportAs(raven + QStringList{"--replace"}).status, 0);

        const CliResult clips = exportAs({"--labels", "Found units", "--to", "clips"});
        QCOMPARE(clips.out.count(".wav\n"), readFile(table).count('\n') - 1);
    }
};

REFRAIN_TEST(ExportCommandTest)
#include "ExportCommandTest.moc"
