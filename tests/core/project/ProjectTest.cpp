#include "core/project/Project.h"
#include "core/base/Random.h"
#include "core/project/Database.h"
#include "core/project/LabelNames.h"
#include "core/text/Text.h"
#include "tests/support/Faults.h"
#include "tests/support/SameProject.h"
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

    void aDiskThatFillsDuringAnEditChangesNothing()
    {
        SKIP_WITHOUT_FAULTS();
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        LabelChange many = fill(project, folder.filePath("a.wav"));
        many.added.assign(60'000, {{1, 2, "more than SQLite keeps in memory"}});
        const ProjectState before = project.state();
        const auto edit = [&] {
            project.edit([&] {
                project.setSetting("answer", 43);
                LabelChange change = many;
                project.changeLabels(change);
            });
        };
        for (const qint64 room : {0, 6000, 100'000, 2'500'000}) {
            VERIFY_CONTAINS((FullDisk(room), errorOf(edit)), "p.refrain: cannot be used, because its disk is full");
            QVERIFY(sameProject(project.state(), before) && sameProject(readProject(project.path()), before));
        }
        writeFile(folder.filePath("other.refrain"), "older");
        VERIFY_CONTAINS((FullDisk(6000), errorOf([&] { project.copyTo(folder.filePath("other.refrain")); })), "full");
        QCOMPARE(readFile(folder.filePath("other.refrain")), "older");
        edit();
        QCOMPARE(readProject(folder.filePath("p.refrain")).labels(many.set, many.recording)->size(), 60'002U);
    }

    void aFileThatCannotBeWrittenStaysAsItWas()
    {
        SKIP_WITHOUT_FAULTS();
        const QTemporaryDir folder;
        const QString large = folder.filePath("large");
        writeFile(large, "old");
        const auto before = filesIn(folder.path());
        for (const int bytes : {200, 200'000}) { // Within Qt's buffer, and past it.
            const auto write = [&] { writeFile(large, QByteArray(bytes, 'x')); };
            VERIFY_CONTAINS((FullDisk(100), errorOf(write)), "large: cannot be written");
            QVERIFY(filesIn(folder.path()) == before);
        }
    }

    void aProjectWhoseFileWasRemovedCanStillBeSaved()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        fill(project, folder.filePath("a.wav"));
        if (!QFile::remove(project.path()))
            QSKIP("This system does not remove open files");
        VERIFY_CONTAINS(errorOf([&] { project.setSetting("answer", 43); }), "has been moved");
        Project saved(project.copyTo(folder.filePath("p.refrain")));
        saved.setSetting("answer", 44);
        QVERIFY(sameProject(readProject(project.path()), saved.state()));
    }

    void aCopyIsWholeAndGivesOutNoIdTwice()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        fill(project, folder.filePath("a.wav"));
        const LabelChange removed = fill(project, folder.filePath("b.wav"));
        project.removeRecording(removed.recording);
        project.removeLabelSet(removed.set);
        writeFile(project.path(), "The copy needs nothing of this file.");
        Project copy(project.copyTo(folder.filePath("copy.refrain")));
        QVERIFY(sameProject(readProject(copy.path()), project.state()));
        const LabelChange next = fill(copy, folder.filePath("c.wav"));
        QVERIFY(next.set > removed.set && next.recording > removed.recording);
        QVERIFY(next.added.front().id > removed.added.back().id);
    }

    void labelsOfARemovedRecordingAreRefused()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        LabelChange late = fill(project, folder.filePath("a.wav"));
        project.removeRecording(late.recording);
        VERIFY_CONTAINS(errorOf([&] { project.changeLabels(late); }), "no longer in the project");
        QVERIFY(readProject(project.path()).labelLists.empty());
    }

    void namesAreCountedAfreshAfterEachEdit()
    {
        const QTemporaryDir folder;
        Project project(folder.filePath("p.refrain"));
        const LabelChange first = fill(project, folder.filePath("a.wav"));
        const ProjectState before = project.state();
        const QString old = first.added.front().name;
        for (const QStringList& expected : {QStringList{old, "up"}, QStringList{"up", old}}) {
            LabelChange more{first.set, first.recording, {}, {{{5, 6, "up"}}}};
            project.changeLabels(more);
            QCOMPARE(commonNames(project.state()), expected);
            QCOMPARE(commonNames(before), QStringList{old});
        }
    }

    void impossibleRowsAreDamage()
    {
        for (const char* damage :
             {"DELETE FROM label_sets", "DELETE FROM recordings", "UPDATE recordings SET sample_rate = 0",
              "UPDATE labels SET onset_s = 1e300", "UPDATE settings SET value = '[4'", "DROP TABLE results",
              R"(INSERT INTO settings VALUES ('parameters', '[{"preset":"auto","topics":-1}]'))"}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("p.refrain");
            fill(*std::make_unique<Project>(path), folder.filePath("a.wav"));
            Database(path, Database::Write).run(damage);
            QVERIFY2(errorOf([&] { lockProject(path); }).contains("p.refrain: is damaged"), damage);
        }
    }

    void aFileWithStrayBytesOpensOrIsRefusedUnchanged_data() { addSeedRows(1); }
    void aFileWithStrayBytesOpensOrIsRefusedUnchanged()
    {
        QFETCH(int, seed);
        Random random(seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.refrain");
        fill(*std::make_unique<Project>(path), folder.filePath("a.wav"));
        const QByteArray intact = readFile(path);
        int refusals = 0;
        for (int round = 0; round < 100; ++round) {
            QByteArray bytes = intact;
            // Most of the file is empty. The first bytes say how to read and write it, and some values are no damage.
            for (qsizetype at = 0; bytes == intact; at = random.below(bytes.size()))
                if (at > 20 && bytes[at] != 0)
                    bytes[at] = static_cast<char>(random.next());
            writeFile(path, bytes);
            const QString refusal = errorOf([&] {
                const ProjectState state = lockProject(path).state;
                for (const auto& [owner, labels] : state.labelLists)
                    QVERIFY(state.labelSet(owner.first) && state.recording(owner.second)->info.sampleRate > 0);
            });
            refusals += refusal.isEmpty() ? 0 : 1;
            QVERIFY2(refusal.isEmpty() || refusal.contains("p.refrain: "), qPrintable(refusal));
            QVERIFY(readFile(path) == bytes);
        }
        QVERIFY(refusals > 20);
    }

    void audioIsFoundWhetherOrNotItMovedWithTheProject()
    {
        const QTemporaryDir folder;
        const QDir root(folder.path());
        QVERIFY(root.mkpath("old/audio"));
        {
            Project project(root.filePath("first.refrain"));
            fill(project, root.filePath("old/audio/a.wav"));
            project.copyTo(root.filePath("old/p.refrain"));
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
