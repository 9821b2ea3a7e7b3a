#include "core/project/Project.h"
#include "core/project/Database.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

class ProjectTest : public QObject {
    Q_OBJECT

    static LabelChange fill(Project& project, const QString& audio)
    {
        writeFile(audio, "sound");
        LabelChange change{
            project.put(LabelSet{.name = "'); DROP TABLE labels; --", .extraColumns = {"Notes"}}),
            project.put(Recording{0,
                                  audio,
                                  {8000, 2, 123, QDateTime({2020, 4, 4}, {10, 25}, Qt::OffsetFromUTC, 3600)},
                                  {{"site", "Bahía"}}}),
            {},
            {{{2, 3, "gemido \"largo\"", 100, 400, {"a\tb"}}, 0, 0.5}, {{0.1, 1.0 / 3, ""}}}};
        project.changeLabels(change);
        project.setSetting("answer", 42);
        project.setResult("model", QByteArray("\0\1\2", 3));
        return change;
    }

private Q_SLOTS:
    void whatIsStoredIsReadBack()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        const LabelChange change = fill(project, folder.filePath("ballena ñ.wav"));
        const ProjectState stored = readProject(project.path());
        QVERIFY(stored.recordings == project.state().recordings && stored.labelSets == project.state().labelSets);
        QVERIFY(*stored.labels(change.set, change.recording) == (Labels{change.added[1], change.added[0]}));
        QCOMPARE(stored.settings["answer"].toInt(), 42);
        QCOMPARE(stored.results["model"], QByteArray("\0\1\2", 3));
        QCOMPARE(stored.recordingNamed("BALLENA ñ").id, change.recording);
    }

    void aFailedEditChangesNothing()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        const LabelChange change = fill(project, folder.filePath("a.wav"));
        QCOMPARE(errorOf([&] {
                     project.edit([&] {
                         project.removeRecording(change.recording);
                         fail("halfway");
                     });
                 }),
                 "halfway");
        for (const ProjectState& state : {project.state(), readProject(project.path())})
            QCOMPARE(state.labels(change.set, change.recording)->size(), 2U);
    }

    void audioIsFoundWhetherOrNotItMovedWithTheProject()
    {
        const QTemporaryDir folder;
        const QDir root(folder.path());
        QVERIFY(root.mkpath("old/audio"));
        {
            Project project(root.filePath("first.refrain"));
            fill(project, root.filePath("old/audio/a.wav"));
            project.moveTo(root.filePath("old/p.refrain"));
        }
        QVERIFY(QFile::copy(root.filePath("old/p.refrain"), root.filePath("alone.refrain")));
        QCOMPARE(readProject(root.filePath("alone.refrain")).recordings[0].path, root.filePath("old/audio/a.wav"));
        QVERIFY(QDir().rename(root.filePath("old"), root.filePath("new")));
        QCOMPARE(readProject(root.filePath("new/p.refrain")).recordings[0].path, root.filePath("new/audio/a.wav"));
    }

    void otherFilesAreRefusedAndLeftAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.refrain");
        QVERIFY(!errorOf([&] { readProject(path); }).isEmpty() && !QFile::exists(path));
        const QByteArray notes(3000, 'x');
        writeFile(path, notes);
        QVERIFY(errorOf([&] { Project project(path); }).contains("is damaged, or is not a Refrain project"));
        QCOMPARE(readFile(path), notes);
        QFile::remove(path);
        std::make_unique<Project>(path).reset();
        Database(path, Database::Write).run("PRAGMA user_version = 99");
        QVERIFY(errorOf([&] { Project project(path); }).contains("later version"));
    }
};

REFRAIN_TEST(ProjectTest)
#include "ProjectTest.moc"
