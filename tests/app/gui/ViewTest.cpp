#include "core/audio/WavWriter.h"
#include "core/scene/data/ViewSettings.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"
#include "tests/support/Tones.h"

using namespace refrain;
using namespace refrain::test;

class ViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void open(Driver& app, const QString& path)
    {
        app.drop({path});
        QVERIFY(app.settle());
        app.showTab("View");
    }

    static LaneView& spectrogram(Driver& app) { return *app.timeline().laneView("spectrogram"); }
    static ViewSettings stored(Driver& app) { return ViewSettings::of(readProject(app.workspace.projectPath())); }

    static QColor painted(Driver& app, double timeS, double hz)
    {
        const QImage screen = app.timeline().grab().toImage();
        return screen.pixelColor(int(spectrogram(app).xAt(timeS)), int(spectrogram(app).yAt(hz)));
    }

private Q_SLOTS:
    /// Three files of 10 s from one recorder, the last after a gap. The second has a label.
    void initTestCase()
    {
        for (const auto& [name, hz] : {std::pair("120000", 500), {"120010", 1000}, {"120030", 2000}}) {
            std::vector<float> samples = sine(hz, 8000, 80'000, 0.2F);
            const Matrix hiss = randomMatrix(1, 80'000, hz);
            for (int i = 0; i < 80'000; ++i)
                samples[i] = (i / 8000 % 3 == 1 ? samples[i] : 0) + 0.002F * hiss(0, i);
            writeWav(folder_.filePath(QString("20240501_%1.wav").arg(name)), samples, 8000);
        }
        writeFile(folder_.filePath("20240501_120010.csv"), "onset_s,offset_s,label\n4,5,call\n");
    }

    void coloursAndAxesChangeThePictureAndAreKept()
    {
        Driver app;
        open(app, folder_.path());
        app.type("viewHighHz", "3000");
        app.choose("viewColours", "Black on white");
        for (const char* axis : {"Linear", "Logarithmic", "Mel"}) {
            app.choose("viewAxis", axis);
            QVERIFY(app.settle());
            QVERIFY2(painted(app, 4.5, 500).lightness() < 80 && painted(app, 4.5, 900).lightness() > 130, axis);
            QCOMPARE(spectrogram(app).valueAt(spectrogram(app).yAt(500)), 500.0);
        }
        const int before = painted(app, 4.5, 900).lightness();
        app.find<QSlider>("viewBrightness").setFocus();
        QTest::keyClick(&app.find<QSlider>("viewBrightness"), Qt::Key_End);
        QVERIFY(app.settle());
        QVERIFY(painted(app, 4.5, 900).lightness() < before - 60);
        QTRY_COMPARE(stored(app).shading(), (Shading{ColourMap::BlackOnWhite, 0, 100}));
        QVERIFY(stored(app)[viewKeys::axis] == AxisScale::Mel && stored(app)[viewKeys::highHz] == 3000);
        QTest::mouseClick(&app.find<QPushButton>("viewReset"), Qt::LeftButton);
        QVERIFY(stored(app) == ViewSettings());
    }

    void theWheelWithCtrlZoomsInFrequencyAboutTheMouse()
    {
        Driver app;
        open(app, folder_.path());
        const QPointF spot(spectrogram(app).xAt(5), spectrogram(app).yAt(500));
        const double highHz = spectrogram(app).lane().high;
        const auto turn = [&](int notches) {
            QWheelEvent wheel(spot, spot, {}, {0, 120 * notches}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&app.timeline(), &wheel);
        };
        turn(5);
        QVERIFY(spectrogram(app).lane().low > 300 && spectrogram(app).lane().high < highHz);
        QCOMPARE(spectrogram(app).valueAt(spot.y()), 500.0);
        QVERIFY(app.timeline().range() == (TimeRange{0, 10}));
        turn(-30);
        QVERIFY(spectrogram(app).lane().low < 1e-6 && std::abs(spectrogram(app).lane().high - 4000) < 1e-6);
    }

    void theChosenChannelIsShown()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Driver app;
        open(app, sharedData("formats/audio/STE-000.wav"));
        const auto levels = [&](const char* channel) {
            app.choose("viewChannel", channel);
            return app.settle() ? std::get<LaneImage>(spectrogram(app).picture()).levels : std::vector<std::uint8_t>();
        };
        QVERIFY(levels("1") != levels("2"));
        QVERIFY(levels("1") == levels("As analysed"));
    }

    void lanesAreHiddenMovedAndResized()
    {
        Driver app;
        open(app, demoSongPath());
        QCOMPARE(app.timeline().range().lengthS(), 60.0); // Of four minutes.
        auto& list = app.find<QListWidget>("viewLanes");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {10, list.visualItemRect(list.item(0)).center().y()});
        QVERIFY(!app.timeline().laneView("overview"));
        list.setCurrentRow(2);
        QTest::mouseClick(&app.find<QToolButton>("viewLanesUp"), Qt::LeftButton);
        QVERIFY(app.settle());
        QCOMPARE(app.timeline().laneViews().front()->lane().id, "spectrogram");
        QTest::mouseClick(&app.find<QToolButton>("viewLanesDown"), Qt::LeftButton);
        QVERIFY(app.settle());

        const LaneView& labels = *app.timeline().laneViews().front();
        const int height = labels.height(), plotHeight = spectrogram(app).height();
        const QPoint below(labels.center().x(), labels.bottom() + 3);
        QTest::mousePress(&app.timeline(), Qt::LeftButton, {}, below);
        QTest::mouseMove(&app.timeline(), below + QPoint(0, 30));
        QTest::mouseRelease(&app.timeline(), Qt::LeftButton, {}, below + QPoint(0, 30));
        QCOMPARE(labels.height(), height + 30);
        QCOMPARE(spectrogram(app).height(), plotHeight - 30);
        QTRY_VERIFY(stored(app).laneHeights.contains(labels.lane().id));
        QCOMPARE(stored(app).hiddenLanes, QStringList({"overview", "waveform"}));
    }

    void joinedFilesHoldStillWhenAClickMovesToAnother()
    {
        Driver app;
        open(app, folder_.path());
        app.type("viewHighHz", "3000");
        app.tick("viewJoined");
        QVERIFY(app.settle());
        QVERIFY(app.timeline().range() == (TimeRange{0, 40}));
        QVERIFY(painted(app, 14.5, 1000).lightness() > 150 && painted(app, 34.5, 2000).lightness() > 150);
        QVERIFY(painted(app, 34.5, 1000).lightness() < 130 && painted(app, 25, 1000).saturation() == 0);

        const QPoint spot(qRound(spectrogram(app).xAt(18)), spectrogram(app).center().y());
        QTest::mouseClick(&app.timeline(), Qt::LeftButton, {}, spot);
        QCOMPARE(app.workspace.currentRecording()->name(), "20240501_120010.wav");
        QVERIFY(app.timeline().range() == (TimeRange{-10, 30}));
        QVERIFY(std::abs(app.timeline().selection()->fromS - 8) < 0.1);
        QVERIFY(painted(app, 4.5, 1000).lightness() > 150); // Before any new picture has come.

        app.command("goToTime");
        app.type("timeToGoTo", "13:00");
        QVERIFY(app.find<QLineEdit>("timeToGoTo").isVisible());
        app.type("timeToGoTo", "12:00:34.5");
        QCOMPARE(app.workspace.currentRecording()->name(), "20240501_120030.wav");
        QCOMPARE(app.timeline().selection()->fromS, 4.5);
    }

    void fieldsAreSetForAllSelectedRecordings()
    {
        Driver app;
        open(app, folder_.path());
        const auto field = [&](int row, const char* name) {
            return readProject(app.workspace.projectPath()).recordings[row].fields[name].toString();
        };
        app.type("singer", "Ana");
        auto& list = app.find<QTableView>("recordingList");
        list.selectionModel()->select(list.model()->index(1, 0),
                                      QItemSelectionModel::Select | QItemSelectionModel::Rows);
        QCOMPARE(app.find<QLineEdit>("singer").placeholderText(), "(several)");
        app.type("site", "North reef");
        app.type("date", "1/5/24");
        QVERIFY(app.messages().contains("is not a date"));
        app.type("date", "2024-05");
        QVERIFY(field(0, "site") == "North reef" && field(1, "date") == "2024-05" && field(2, "site").isEmpty());
        QVERIFY(field(0, "singer") == "Ana" && field(1, "singer").isEmpty());
        app.workspace.undoStack().undo();
        QVERIFY(field(1, "date").isEmpty() && app.find<QLineEdit>("date").text().isEmpty());
    }
};

REFRAIN_TEST(ViewTest)
#include "ViewTest.moc"
