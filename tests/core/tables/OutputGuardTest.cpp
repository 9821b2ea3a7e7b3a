#include "core/text/OutputGuard.h"

#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class OutputGuardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    QStringList names() const { return QDir(folder_->path()).entryList(QDir::Files); }
    QStringList writeAs(const QString& maker, const QByteArray& content)
    {
        OutputGuard guard(path("t.csv"), maker);
        writeFile(path("t.csv"), content);
        return guard.takeNotes();
    }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void onlyAMakersOwnUneditedFileIsReplaced()
    {
        writeAs("measure", "one");
        QCOMPARE(writeAs("measure", "two"), QStringList());
        QCOMPARE(names(), QStringList{"t.csv"});
        writeFile(path("t.csv"), "edited");
        VERIFY_CONTAINS(writeAs("measure", "two").join(' '), "kept as t-kept-1.csv");
        QCOMPARE(writeAs("map", "three").size(), 1);
        QCOMPARE(readFile(path("t-kept-1.csv")), "edited");
        QCOMPARE(readFile(path("t-kept-2.csv")), "two");
        QCOMPARE(readFile(path("t.csv")), "three");
    }

    void aFileThatLosesNothingIsNotKept()
    {
        writeFile(path("t.csv"), "");
        writeAs("measure", "same");
        writeAs("map", "same");
        QCOMPARE(names(), QStringList{"t.csv"});
    }

    void aFolderIsGuardedAtAnyDepthAndAfterAMove()
    {
        makeFolder(path("out/clips"));
        {
            const OutputGuard guard(path("out"), "song");
            for (const char* name : {"out/clips/own", "out/clips/edited", "outside"})
                writeFile(path(name), "made");
        }
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"outside"});
        QVERIFY(QDir().rename(path("out"), path("moved")));
        writeFile(path("moved/clips/edited"), "edited");
        const OutputGuard guard(path("moved/"), "song");
        for (const char* name : {"own", "edited", "absent"})
            removeFile(path("moved/clips/") + name);
        QCOMPARE(QDir(path("moved/clips")).entryList(QDir::Files | QDir::Hidden), QStringList{"edited-kept-1"});
    }

    void aLinkDoesNotLeadPastTheGuard()
    {
        writeFile(path("notes.csv"), "mine");
        QVERIFY(QFile::link(path("notes.csv"), path("t.csv")));
        writeAs("measure", "made");
        QCOMPARE(readFile(path("notes-kept-1.csv")), "mine");
    }
};

REFRAIN_TEST(OutputGuardTest)
#include "OutputGuardTest.moc"
