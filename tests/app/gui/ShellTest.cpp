#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"
#include "tests/core/species/Aviary.h"
#include "tests/support/Tones.h"

#include <QSignalSpy>

using namespace refrain;
using namespace refrain::test;

/// What the window promises whatever the panel: jumps arrive, work is not stopped unasked, and edits scale.
class ShellTest : public QObject {
    Q_OBJECT

    static void startEndlessJob(Driver& app, const QString& title)
    {
        const auto work = [](const Job& job) {
            while (!job.context.task.cancelled())
                QThread::msleep(2);
            return true;
        };
        app.workspace.jobs().run({title, title}, work, [](bool) {});
    }

    /// Does the action, answers the question that it must raise, and returns that question's text.
    static QString answered(QMessageBox::StandardButton answer, const std::function<void()>& action)
    {
        QString question;
        QTimer watch;
        connect(&watch, &QTimer::timeout, &watch, [&] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                question = box->text();
                box->button(answer)->click();
            }
        });
        watch.start(5);
        action();
        return QTest::qWaitFor([&] { return !question.isEmpty(); }, 20'000) ? question : QString();
    }

private Q_SLOTS:
    void aJumpIntoAnotherRecordingShowsItsStretch_data()
    {
        QTest::addColumn<double>("lengthS");
        QTest::newRow("a window of species review") << 5.0;
        QTest::newRow("a unit") << 0.1;
        QTest::newRow("a moment") << 0.0;
    }
    void aJumpIntoAnotherRecordingShowsItsStretch()
    {
        QFETCH(double, lengthS);
        const Aviary aviary(0);
        Driver app;
        app.drop({aviary.soundscape("a.wav"), aviary.soundscape("b.wav")});
        QVERIFY(app.settle());
        QVERIFY(app.timeline().range().toS < 15); // The opening view leaves out the stretch.
        const TimeRange stretch{20, 20 + lengthS};
        app.workspace.reveal(app.workspace.state().recordings.back().id, stretch);
        QVERIFY(app.settle());
        const TimeRange view = app.timeline().range();
        QVERIFY(view.fromS <= stretch.fromS && view.toS >= stretch.toS && view.lengthS() < 15);
        QVERIFY(app.timeline().selection() == stretch);
    }

    void escapeDeselectsAndCancelStopsOnlyTheJobOnShow()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        startEndlessJob(app, "Long");
        startEndlessJob(app, "Short");
        app.timeline().setFocus();
        app.timeline().setSelection(TimeRange{1, 2});
        QTest::keyClick(&app.timeline(), Qt::Key_Escape);
        QVERIFY(!app.timeline().selection());
        auto& cancel = app.find<QPushButton>("cancel");
        QVERIFY(!cancel.isDown()); // A button's shortcut holds it down for a moment, and then clicks it.
        QCOMPARE(app.workspace.jobs().titles(), QStringList({"Long", "Short"}));
        QTest::mouseClick(&cancel, Qt::LeftButton);
        QCOMPARE(app.workspace.jobs().titles(), QStringList("Long"));
        QVERIFY(cancel.isVisible());
    }

    void replacingTheProjectAsksBeforeItStopsWork_data()
    {
        QTest::addColumn<QString>("route");
        for (const char* route : {"open", "recent", "drop", "welcome", "newProject", "openDemo"})
            QTest::newRow(route) << route;
    }
    void replacingTheProjectAsksBeforeItStopsWork()
    {
        QFETCH(QString, route);
        const QTemporaryDir folder;
        const QString other = folder.filePath("other.refrain");
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle() && app.saveAs(other) && app.workspace.closeProject());
        const auto replace = [&] {
            if (route == "drop") {
                app.drop({other});
            } else if (route == "welcome") {
                auto& list = app.find<QListWidget>("recentProjects");
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
            } else if (route == "recent") {
                auto& menu = app.find<QMenu>("recentMenu");
                Q_EMIT menu.aboutToShow();
                menu.actions().front()->trigger();
            } else {
                if (route == "open")
                    app.answerFileDialog(other);
                app.command(route);
            }
        };
        startEndlessJob(app, "Training");
        const QSignalSpy replaced(&app.workspace, &Workspace::projectReplaced);
        QVERIFY(answered(QMessageBox::No, replace).contains("Training"));
        QCOMPARE(replaced.size(), 0);
        QCOMPARE(app.workspace.jobs().titles(), QStringList("Training"));
        QVERIFY(QFile::exists(other) && !QFile::exists(other + ".lock"));

        QVERIFY(answered(QMessageBox::Yes, replace).contains("Training"));
        QCOMPARE(replaced.size(), 1);
        QVERIFY(!app.workspace.jobs().isRunning("Training"));
    }

    void anEditOfManyRecordingsKeepsTheListAndLeavesTheWindowFree()
    {
        constexpr Index count = Workspace::mostLabelsAtOnce + 1;
        const QTemporaryDir folder;
        const QString path = folder.filePath("tone.wav");
        writeWav(path, sine(700, 8000, 4000, 0.05F), 8000);
        Driver app;
        QVERIFY(app.workspace.edit({}, [&](Project& project) {
            for (Index i = 0; i < count; ++i)
                project.put(Recording{0, path, {8000, 1, 4000}});
        }));
        auto& list = app.find<QTableView>("recordingList");
        list.selectAll();
        const auto sungBy = [&](const char* singer) {
            return std::ranges::count(app.workspace.state().recordings, singer,
                                      [](const Recording& recording) { return recording.fields["singer"].toString(); });
        };
        const QSignalSpy resets(list.model(), &QAbstractItemModel::modelReset);
        app.type("singer", "Salt");
        QVERIFY(app.workspace.isSaving() && app.settle());
        QCOMPARE(sungBy("Salt"), count);
        QCOMPARE(resets.size(), 0);

        app.type("date", "soon");
        QVERIFY(app.settle() && app.messages().contains("is not a date"));
        QCOMPARE(app.find<QLineEdit>("date").text(), "");

        // A list that must be filled again gets its selection back in one step, and not row by row.
        const QSignalSpy selections(list.selectionModel(), &QItemSelectionModel::selectionChanged);
        QVERIFY(app.workspace.edit({}, [&](Project& project) { project.put(Recording{0, path, {8000, 1, 4000}}); }));
        QCOMPARE(list.selectionModel()->selectedRows().size(), count);
        QVERIFY(selections.size() < 5);

        app.command("removeRecordings");
        QVERIFY(app.workspace.isSaving() && app.settle());
        QCOMPARE(list.model()->rowCount(), 1);
        app.workspace.undoStack().undo();
        QVERIFY(app.settle());
        QCOMPARE(sungBy("Salt"), count);
    }
};

REFRAIN_TEST(ShellTest)
#include "ShellTest.moc"
