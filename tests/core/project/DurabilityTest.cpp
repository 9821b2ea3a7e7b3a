#include "core/base/Random.h"
#include "core/project/Database.h"
#include "core/project/LabelEdits.h"
#include "tests/support/Support.h"

#include <QProcess>
#include <QThread>

using namespace refrain;
using namespace refrain::test;

class DurabilityTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path() const { return folder_->filePath("song.refrain"); }

    /// The number of edits, if each is there in full, and otherwise -1.
    static int wholeEdits(const ProjectState& state)
    {
        const int edits = state.settings["edits"].toInt();
        const Labels& labels = *state.labels(activeSet(state)->id, state.recordings.front().id);
        const bool whole = std::ssize(labels) == 200L * edits &&
                           std::ranges::count(labels, QString::number(edits), &ProjectLabel::name) == 200;
        return whole ? edits : -1;
    }

private Q_SLOTS:
    void init()
    {
        folder_ = std::make_unique<QTemporaryDir>();
        Project(path()).put(Recording{0, folder_->filePath("song.wav"), {8000, 1, 8000}});
    }

    void aKilledProgramLosesNoFinishedEdit()
    {
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            QProcess editor;
            editor.start(BUSY_EDITOR, {path()});
            QVERIFY(editor.waitForReadyRead(60'000));
            QThread::usleep(random.below(30'000));
            editor.kill();
            QVERIFY(editor.waitForFinished());
            QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
            const int finished = editor.readAllStandardOutput().trimmed().split('\n').last().toInt();

            const int kept = wholeEdits(Project(path()).state()); // The dead program's lock is no obstacle.
            QVERIFY2(finished > 0 && (kept == finished || kept == finished + 1),
                     qPrintable(QString("%1 finished, %2 kept").arg(finished).arg(kept)));
            QCOMPARE(Database(path(), Database::Read).scalar("PRAGMA integrity_check").toString(), "ok");
        }
    }

    void aSecondProgramMayReadButNotWrite()
    {
        QProcess editor;
        editor.start(BUSY_EDITOR, {path()});
        QVERIFY(editor.waitForReadyRead(60'000));
        QVERIFY(errorOf([&] { const Project second(path()); }).contains("open in another"));
        Project other(folder_->filePath("other.refrain"));
        QVERIFY(errorOf([&] { other.copyTo(path()); }).contains("open in another"));
        for (int read = 0; read < 5; ++read)
            QVERIFY(wholeEdits(readProject(path())) > 0);
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QCOMPARE(editor.readAllStandardError(), "");

        const Project project(path());
        editor.start(BUSY_EDITOR, {path()});
        QVERIFY(editor.waitForFinished());
        QCOMPARE(editor.exitCode(), 1);
        QVERIFY(editor.readAllStandardError().contains("open in another"));
        QCOMPARE(wholeEdits(readProject(path())), wholeEdits(project.state()));
    }
};

REFRAIN_TEST(DurabilityTest)
#include "DurabilityTest.moc"
