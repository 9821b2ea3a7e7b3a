#include "core/pipeline/model/AnalysisStore.h"
#include "core/project/Database.h"
#include "core/project/LabelShapes.h"
#include "core/project/SpeciesSets.h"
#include "core/text/Text.h"
#include "tests/app/gui/LabelDriver.h"
#include "tests/support/Beeps.h"
#include "tests/support/Faults.h"
#include "tests/support/SameProject.h"
#include "widgets/common/MessageBar.h"

using namespace refrain;
using namespace refrain::test;

/// Each test starts from a saved, analysed project of one recording with two labels of a person's.
class FaultWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<LabelDriver> app_;
    QString path(const QString& name) const { return folder_->filePath(name); }
    QString project() const { return path("work/p.refrain"); }

    /// Returns the messages that it led to.
    QString after(const std::function<void()>& action)
    {
        app_->window.messages().clear();
        action();
        return app_->settle() ? app_->messages() : "never settled";
    }
    QString afterCommand(const QString& name)
    {
        return after([&] { app_->command(name); });
    }
    QString afterOpening(const QString& file)
    {
        return after([&] { app_->drop({file}); });
    }
    void deleteFirstLabel()
    {
        const Id set = app_->state().labelSets.front().id;
        app_->workspace.selectLabels({{set, app_->workspace.currentRecording()->id, app_->demoLabels().front().id}});
        app_->command("deleteLabels");
    }
    bool diskAndWindowHold(const ProjectState& expected) const
    {
        return sameProject(app_->state(), expected) && sameProject(readProject(project()), expected);
    }

private Q_SLOTS:
    void initTestCase() { obeyPermissions(); }

    void init()
    {
        folder_ = std::make_unique<QTemporaryDir>();
        qputenv("REFRAIN_CACHE_DIR", path("cache").toLocal8Bit());
        makeFolder(path("work"));
        makeFolder(path("export"));
        writeFile(path("work/a.csv"), "onset_s,offset_s,label\n1,2,beep\n3,4,beep\n");
        app_ = std::make_unique<LabelDriver>(writeBeeps(path("work/a.wav"), 8000, 12));
        app_->choosePreset("humpback");
        afterCommand("analyse");
        QVERIFY(app_->workspace.analysis() && app_->saveAs(project()));
    }
    void cleanup() { app_.reset(); }

    void onAFullDiskEditsAndUndoFailWholeAndCanBeRepeated()
    {
        SKIP_WITHOUT_FAULTS();
        const ProjectState start = app_->state();
        deleteFirstLabel();
        const ProjectState edited = app_->state();
        const QString more = writeBeeps(path("b.wav"), 8000, 30);
        QUndoStack& history = app_->workspace.undoStack();
        const int place = history.index();
        for (const std::function<void()>& action :
             std::vector<std::function<void()>>{[&] { deleteFirstLabel(); }, [&] { history.undo(); },
                                                [&] { history.setIndex(1); }, [&] { app_->drop({more}); }}) {
            VERIFY_CONTAINS((FullDisk(3000), after(action)), "p.refrain: cannot be used, because its disk is full");
            QVERIFY(diskAndWindowHold(edited));
            QCOMPARE(history.index(), place);
        }
        QCOMPARE(after([&] { history.undo(); }), "");
        QVERIFY(diskAndWindowHold(start));

        afterOpening(more);
        const ProjectState larger = app_->state();
        VERIFY_CONTAINS((FullDisk(QFileInfo(project()).size()), afterCommand("analyse")), "its disk is full");
        QVERIFY(diskAndWindowHold(larger));
    }

    void aFailedExportLeavesEarlierFilesAsTheyWere()
    {
        SKIP_WITHOUT_FAULTS();
        for (const char* name : {"topics.csv", "units.csv", "f.svg", "copy.refrain"})
            writeFile(path("export/") + name, "older");
        const auto before = filesIn(path("export"));
        const auto replace = [&](const QString& target) {
            app_->answerFileDialog(target);
            app_->answer("QMessageBox");
        };
        const std::vector<std::function<void()>> exports = {
            [&] {
                replace(path("export"));
                app_->command("exportTables");
            },
            [&] {
                app_->command("exportFigure");
                QVERIFY(app_->settle());
                replace(path("export/f.svg"));
                QTest::mouseClick(&app_->find<QPushButton>("figureExport"), Qt::LeftButton);
            },
            [&] {
                replace(path("export/copy.refrain"));
                app_->command("saveAs");
            }};
        for (const std::function<void()>& action : exports) {
            VERIFY_CONTAINS((FullDisk(600), after(action)), QRegularExpression("cannot be written|disk is full"));
            QVERIFY(filesIn(path("export")) == before);
            const ReadOnlyFolder locked(path("export"));
            VERIFY_CONTAINS(after(action), QRegularExpression("export.*cannot be written"));
        }
        QCOMPARE(app_->workspace.projectPath(), project());
    }

    void aFolderThatTurnsReadOnlyRefusesEditsButNotSaveAs()
    {
        SKIP_WITHOUT_FAULTS();
        const ProjectState before = app_->state();
        const ReadOnlyFolder locked(path("work"));
        VERIFY_CONTAINS(after([&] { deleteFirstLabel(); }), QRegularExpression("p.refrain: .*read-only"));
        QVERIFY(diskAndWindowHold(before));
        QVERIFY(app_->saveAs(path("export/p.refrain")));
        QCOMPARE(after([&] { deleteFirstLabel(); }), "");
        QCOMPARE(readProject(path("export/p.refrain")).labelLists.begin()->second->size(), 1U);
    }

    void aReadOnlyProjectOpensAsACopy()
    {
        SKIP_WITHOUT_FAULTS();
        afterCommand("newProject");
        QVERIFY(QDir().rename(path("work"), path("archive"))); // So that only the relative path finds the audio.
        const ReadOnlyFolder locked(path("archive"));
        const auto before = filesIn(path("archive"));
        VERIFY_CONTAINS(afterOpening(path("archive/p.refrain")), QRegularExpression("read-only.*an untitled copy"));
        QVERIFY(app_->workspace.isUntitled() && app_->workspace.analysis());
        QCOMPARE(after([&] { deleteFirstLabel(); }), "");
        QCOMPARE(readProject(app_->workspace.projectPath()).recordings.front().path, path("archive/a.wav"));
        QVERIFY(filesIn(path("archive")) == before);
    }

    void audioThatGoesOrChangesIsNamedAndItsLabelsStay()
    {
        const ProjectState before = app_->state();
        QVERIFY(QFile::remove(path("work/a.wav")));
        VERIFY_CONTAINS(afterCommand("analyse"), "a.wav: does not exist");
        QVERIFY(app_->find<QWidget>("relinkBar").isVisible());
        writeBeeps(path("work/a.wav"), 16000, 20);
        VERIFY_CONTAINS(afterCommand("analyse"), "a.wav: has changed since it was opened");
        VERIFY_CONTAINS(afterCommand("preprocessing"), "a.wav: has changed since it was opened");
        QVERIFY(diskAndWindowHold(before));
        afterCommand("preprocessing");

        QCOMPARE(afterOpening(path("work/a.wav")), "");
        QVERIFY(std::holds_alternative<LaneImage>(app_->timeline().laneView("spectrogram")->picture()));
        afterCommand("analyse");
        QCOMPARE(app_->workspace.analysis()->allTopics().front()->durationS, 20);
        QVERIFY(app_->demoLabels() == *before.labelLists.begin()->second);
    }

    void aDamagedCacheEntryIsComputedAgain()
    {
        const QByteArray model = app_->state().results.first();
        const QString entry = QDir(path("cache")).entryInfoList(QDir::Files).constFirst().filePath();
        writeFile(entry, readFile(entry).replace(900, 4, "oops"));
        VERIFY_CONTAINS(afterCommand("analyse"), "was damaged, so that step is computed again");
        QVERIFY(app_->state().results.first() == model);
    }

    void aDamagedOrNewerProjectLeavesTheOpenOneOpen()
    {
        const ProjectState before = app_->state();
        const QString other = path("other.refrain");
        const QByteArray intact = readFile(project());
        writeFile(other, intact);
        Database(other, Database::Write).run("PRAGMA user_version = 99");
        for (const auto& [bytes, cause] : {std::pair(readFile(other), "other.refrain: was written by a later version"),
                                           {intact.first(intact.size() / 2), "other.refrain: is damaged"},
                                           {{}, "other.refrain: is empty"}}) {
            writeFile(other, bytes);
            VERIFY_CONTAINS(afterOpening(other), cause);
            QVERIFY(readFile(other) == bytes && app_->workspace.projectPath() == project() &&
                    diskAndWindowHold(before));
        }
    }

    void aProjectWithADamagedModelOpensWithItsLabels()
    {
        afterCommand("newProject");
        Database(project(), Database::Write).run("UPDATE results SET data = substr(data, 1, 5000)");
        VERIFY_CONTAINS(afterOpening(project()), "The topics stored in this project are damaged");
        QVERIFY(!app_->workspace.analysis()->topics && app_->demoLabels().size() == 2);
        afterCommand("analyse");
        QVERIFY(app_->workspace.analysis()->topics);
    }

    void anEditFindsTheWindowAsItWasWhenAskedFor()
    {
        Workspace& workspace = app_->workspace;
        workspace.editInBackground("a lane more", [recording = workspace.currentRecording()->id](Project& target) {
            setActiveSet(target, target.put(LabelSet{.name = "More"}));
            addLabel(target, editableSet(target), recording, {1, 2, "A"});
        });
        const std::vector<LaneView*> views = app_->timeline().laneViews();
        QVERIFY(workspace.edit({}, [&](Project& target) {
            QVERIFY(activeSet(target.state()) && app_->myLabels().size() == 1);
            QVERIFY(app_->timeline().laneViews() == views);
        }));
        QCOMPARE(app_->timeline().laneViews().size(), views.size() + 1);
    }

    void saveAsRunsInTheBackgroundAndLaterEditsGoToTheNewFile()
    {
        const ProjectState start = app_->state();
        const QString copy = path("export/copy.refrain");
        app_->workspace.saveAs(copy);
        QVERIFY(app_->workspace.isSaving() && app_->workspace.projectPath() == project());
        deleteFirstLabel();
        QCOMPARE(app_->workspace.projectPath(), copy);
        QVERIFY(sameProject(readProject(project()), start) && sameProject(readProject(copy), app_->state()));
        app_->workspace.undoStack().undo();
        QVERIFY(sameProject(readProject(copy), start));
    }

    void unfinishedWorkIsNotStoppedUnasked()
    {
        const auto untilCancelled = [](const Job& job) {
            while (!job.context.task.cancelled())
                QThread::msleep(1);
            return true;
        };
        JobRunner& jobs = app_->workspace.jobs();
        jobs.run({"endless", "Exporting"}, untilCancelled, [](bool) {});
        QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->reject(); });
        QVERIFY(!app_->window.close() && jobs.isRunning("endless"));
        app_->answer("QMessageBox");
        app_->command("newProject");
        QVERIFY(!jobs.isRunning("endless") && app_->workspace.projectPath().isEmpty());
    }

    void theWindowStaysOpenToTellOfALastEditThatFailed()
    {
        app_->workspace.editInBackground("last", [](Project&) { fail("not kept"); });
        QVERIFY(!app_->window.close());
        VERIFY_CONTAINS(app_->messages(), "not kept");
        QVERIFY(app_->window.close());
    }

    void aProjectThatOpensDuringADialogDoesNotGetItsAnswer()
    {
        const QString other = path("other.refrain");
        QVERIFY(QFile::copy(project(), other));
        app_->drop({other});
        app_->answer("labelSetDialog", [&](QWidget&) { QVERIFY(app_->settle()); });
        app_->command("newLabelSet");
        QTRY_COMPARE(app_->workspace.projectPath(), other);
        QCOMPARE(readProject(project()).labelSets.size(), readProject(other).labelSets.size() + 1);
    }

    void aProjectWithOnlyASpeciesModelCanBeSaved()
    {
        afterCommand("newProject");
        QVERIFY(!app_->find<QAction>("saveAs").isEnabled());
        QVERIFY(app_->workspace.edit("training", [](Project& target) { setSpeciesNames(target, {"wren", "piha"}); }));
        app_->answerFileDialog(path("birds"));
        VERIFY_CONTAINS(afterCommand("saveAs"), "Saved as");
        QCOMPARE(speciesNames(readProject(path("birds.refrain"))).size(), 2);
    }

    void largeEditsRunInTheBackgroundAndKeepTheirOrder()
    {
        Workspace& workspace = app_->workspace;
        const ProjectState start = app_->state();
        const Id recording = workspace.currentRecording()->id;
        const auto storeMany = [&] {
            workspace.editInBackground("many", [recording](Project& target) {
                storeFoundUnits(target, {{recording, Labels(Workspace::mostLabelsAtOnce + 1, {{1, 2, "A"}})}});
            });
        };
        const auto found = [&] { return std::ssize(app_->labels(foundUnitsSet(app_->state()))); };
        storeMany();
        QVERIFY(workspace.isSaving() && sameProject(app_->state(), start));
        workspace.undoStack().undo(); // Of that edit, although it has not been shown yet.
        QVERIFY(workspace.isSaving() && app_->settle() && diskAndWindowHold(start));

        storeMany();
        deleteFirstLabel();
        QVERIFY(found() > Workspace::mostLabelsAtOnce && app_->demoLabels().size() == 1);
        workspace.undoStack().undo();
        QVERIFY(found() > Workspace::mostLabelsAtOnce && app_->demoLabels().size() == 2);
        if (canCauseFaults()) {
            VERIFY_CONTAINS((FullDisk(3000), after([&] { workspace.undoStack().undo(); })), "its disk is full");
            QCOMPARE(workspace.undoStack().undoText(), "many");
        }
        workspace.undoStack().undo();
        app_.reset(); // In the middle of it.
        QVERIFY(sameProject(readProject(project()), start));
    }
};

REFRAIN_TEST(FaultWindowTest)
#include "FaultWindowTest.moc"
