#include "core/pipeline/model/AnalysisStore.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"

#include <QSignalSpy>

using namespace refrain;
using namespace refrain::test;

class WorkbenchTest : public QObject {
    Q_OBJECT

    static void exportFigure(Driver& app, const QString& path)
    {
        app.command("exportFigure");
        QVERIFY(app.settle());
        app.answerFileDialog(path);
        QTest::mouseClick(&app.find<QPushButton>("figureExport"), Qt::LeftButton);
        QVERIFY(app.settle());
        QVERIFY(QFile::exists(path));
    }

private Q_SLOTS:
    void opensCancelsAnalysesExportsAndReopens()
    {
        const QTemporaryDir folder;
        auto app = std::make_unique<Driver>();
        QVERIFY(!app->find<QAction>("analyse").isEnabled());
        app->answerFileDialog(demoSongPath());
        app->command("open");
        QVERIFY(app->settle());
        QVERIFY(std::holds_alternative<LaneImage>(app->timeline().laneView("spectrogram")->picture()));
        QVERIFY(referenceSet(app->workspace.state()));

        // Far too many passes, so that it is still training when Cancel is pressed.
        app->choosePreset("bergamaschi2018");
        app->type("sweeps", "100000");
        QSignalSpy curve(&app->workspace, &Workspace::perplexityMeasured);
        app->command("analyse");
        QTRY_VERIFY_WITH_TIMEOUT(curve.size() >= 3, 100'000);
        auto& cancel = app->find<QPushButton>("cancel");
        QVERIFY(cancel.isVisible());
        QTest::mouseClick(&cancel, Qt::LeftButton);
        QVERIFY(!app->workspace.jobs().isRunning("analyse") && !cancel.isVisible());
        QVERIFY(app->settle());
        QVERIFY(!app->workspace.analysis());
        QCOMPARE(app->messages(), "");

        // Only a topic setting differs, so the earlier steps do not run again.
        app->type("sweeps", "60");
        QSignalSpy steps(&app->workspace.jobs(), &JobRunner::progressChanged);
        app->command("analyse");
        QVERIFY(app->settle());
        QSet<QString> stepNames;
        for (const QList<QVariant>& step : steps)
            stepNames << step.front().toString();
        QVERIFY(stepNames.contains("Finding topics") && !stepNames.contains("Computing spectrograms"));
        QCOMPARE(app->find<QTreeWidget>("topicList").topLevelItemCount(), 10);
        QVERIFY(std::holds_alternative<LaneBars>(app->timeline().laneView("topics")->picture()));

        app->timeline().setRange({0, 40});
        for (const char* name : {"figure.pdf", "figure.svg", "figure.png"})
            exportFigure(*app, folder.filePath(name));
        const QString text = toolOutput("pdftotext", {folder.filePath("figure.pdf"), "-"});
        QVERIFY(text.contains("up-sweep") && text.contains("Topic share"));
        QCOMPARE(toolOutput("pdfimages", {"-list", folder.filePath("figure.pdf")}).count('\n'),
                 2 + 1); // Two lines of heading.
        const QByteArray svg = readFile(folder.filePath("figure.svg"));
        QVERIFY(svg.contains(">up-sweep</text>") && svg.count("<image") == 1 && svg.count("<path") > 10);
        QCOMPARE(QImage(folder.filePath("figure.png")).width(), 2126);

        const Matrix mixtures = app->workspace.analysis()->allTopics().front()->mixtures;
        const QString untitled = app->workspace.projectPath();
        app->answerFileDialog(folder.filePath("song"));
        app->command("save");
        QVERIFY(app->settle());
        QVERIFY(!QFile::exists(untitled));
        app.reset();
        Driver reopened;
        reopened.drop({folder.filePath("song.refrain")});
        QVERIFY(reopened.settle());
        QVERIFY(reopened.workspace.analysis()->allTopics().front()->mixtures == mixtures);
        QCOMPARE(reopened.find<QLineEdit>("sweeps").text(), "60");
        reopened.showTab("Analysis settings");
        QVERIFY(!reopened.find<QLabel>("outdated").isVisible());
        reopened.type("topics", "4");
        QVERIFY(reopened.find<QLabel>("outdated").isVisible());
    }

    void wheelDragAndKeysMoveAllLanesTogether()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        app.command("zoomAll");
        Timeline& timeline = app.timeline();
        const LaneView& lane = *timeline.laneView("spectrogram");
        const QPoint spot = lane.rect().center() + QPoint(100, 0);
        const double spotS = lane.timeAt(spot.x()), wholeS = timeline.range().lengthS();

        QWheelEvent wheel(spot, timeline.mapToGlobal(spot), {}, {0, 5 * 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&timeline, &wheel);
        QVERIFY(timeline.range().lengthS() < wholeS / 3 && std::abs(lane.timeAt(spot.x()) - spotS) < 1e-6);

        QTest::mousePress(&timeline, Qt::MiddleButton, {}, spot);
        QTest::mouseMove(&timeline, spot - QPoint(80, 0));
        QTest::mouseRelease(&timeline, Qt::MiddleButton, {}, spot - QPoint(80, 0));
        QVERIFY(std::abs(lane.timeAt(spot.x() - 80) - spotS) < 1e-6);
        QVERIFY(app.find<QLabel>("readout").text().contains("Hz"));

        const double lengthS = timeline.range().lengthS();
        timeline.setFocus();
        QTest::keyClick(&timeline, Qt::Key_Plus);
        QTest::keyClick(&timeline, Qt::Key_End);
        QVERIFY(std::abs(timeline.range().fromS - (wholeS - lengthS / 2)) < 1e-6);
        for (const LaneView* view : timeline.laneViews())
            QCOMPARE(view->range(), (view->lane().isOverview ? TimeRange{0, wholeS} : timeline.range()));
    }

    void preprocessingFollowsTheSettings()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        app.choosePreset("bergamaschi2018");
        app.command("preprocessing");
        QVERIFY(app.settle());
        QCOMPARE(app.timeline().laneView("filtered")->lane().high, 2031.25);
        app.type("max_hz", "1000");
        QVERIFY(app.settle());
        QCOMPARE(app.timeline().laneView("filtered")->lane().high, 1031.25);
    }

    void badInputGetsAMessageAndTheRestOpens()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("broken.wav"), "not sound");
        writeFile(folder.filePath("broken.refrain"), QByteArray(5000, 'x'));
        Driver app;
        app.drop({folder.filePath("broken.wav"), demoSongPath()});
        QVERIFY(app.settle());
        QCOMPARE(app.find<QTableView>("recordingList").model()->rowCount(), 1);
        QVERIFY(app.messages().contains("broken.wav"));
        app.type("topics", "0");
        QVERIFY(app.messages().contains("Number of topics (topics) must be a whole number from 1"));
        app.type("topics", "4");
        QCOMPARE(app.messages(), "");
        app.drop({folder.filePath("broken.refrain")});
        QVERIFY(app.settle());
        QVERIFY(app.messages().contains("broken.refrain: is damaged"));
        QVERIFY(app.workspace.currentRecording());
    }

    void undoBringsBackARemovedRecordingWithItsLabels()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        const ProjectState before = app.workspace.state();
        QTimer::singleShot(0, &app.window, [] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Yes)->click();
        });
        app.command("removeRecordings");
        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        QVERIFY(readProject(app.workspace.projectPath()).labelLists.empty());
        QTest::keyClick(&app.window, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.settle());
        const ProjectState stored = readProject(app.workspace.projectPath());
        QVERIFY(stored.recordings == before.recordings);
        QVERIFY(*stored.labelLists.begin()->second == *before.labelLists.begin()->second);
    }
};

REFRAIN_TEST(WorkbenchTest)
#include "WorkbenchTest.moc"
