#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/app/gui/Driver.h"
#include "tests/support/Tones.h"
#include "widgets/charts/SaveChart.h"

using namespace refrain;
using namespace refrain::test;

class FigureTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void press(Driver& app, const char* button)
    {
        QVERIFY(app.settle());
        QVERIFY2(app.find<QPushButton>(button).isEnabled(), button);
        QTest::mouseClick(&app.find<QPushButton>(button), Qt::LeftButton);
        QVERIFY(app.settle());
    }

    static void openDialog(Driver& app)
    {
        QVERIFY(app.settle());
        app.command("exportFigure");
        QVERIFY(app.settle());
    }

    QString exported(Driver& app, const QString& name)
    {
        app.answerFileDialog(folder_.filePath(name));
        press(app, "figureExport");
        return folder_.filePath(name);
    }

private Q_SLOTS:
    void aSavedMatrixSpellsOutLongNames()
    {
        const QString name = "HBSe_20151228T103639 Monterey Bay, Song 3", path = folder_.filePath("matrix.svg");
        saveChart(MatrixData{"Songs", {}, {}, {name}, {name}, Matrix(1, 1)}, path);
        QCOMPARE(readFile(path).count(name.toUtf8()), 2);
    }

    void aKeptFigureIsRedrawnByTheCommandLinePixelForPixel()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        app.type("sweeps", "20");
        app.command("analyse");
        app.showTab("View");
        app.choose("viewAxis", "Mel");
        openDialog(app);
        app.type("figureFrom", "5");
        app.type("figureTo", "25");
        app.choose("figureColumns", "One column");
        app.type("figureHeight", "127");
        app.type("figureDpi", "200");
        app.tick("figureGrey");
        app.type("figureName", "Figure 2");
        press(app, "figureCopy");
        const QImage copied = QApplication::clipboard()->image();
        press(app, "figureMethods");
        const QString methods = QApplication::clipboard()->text();
        const QImage picture(exported(app, "window.png"));
        QCOMPARE(picture.size(), QSize(669, 1000));
        QVERIFY(picture.allGray() && copied == picture);
        const char* const program = "Refrain " REFRAIN_VERSION;
        for (const char* part : {program, "random seed 0", "sweeps=20", "Hann window of", "Blei, D."})
            QVERIFY2(methods.contains(part), part);

        app.choose("viewAxis", "Linear"); // A kept figure has its own view.
        const QString project = app.workspace.projectPath(), again = folder_.filePath("again.png");
        const auto redrawn = [&](const QStringList& options) {
            return runCli(QStringList{"figure", project, "--out", again} + options).status == 0 ? QImage(again)
                                                                                                : QImage();
        };
        QVERIFY(redrawn({"--saved", "Figure 2"}) == picture);
        QVERIFY(redrawn({"--from", "5", "--to", "25", "--width", "85", "--height", "127", "--dpi", "200", "--grey",
                         "yes", "--axis", "mel"}) == picture);
        QVERIFY(!redrawn({"--saved", "Figure 2", "--grey", "no"}).allGray());
        QCOMPARE(QString(runCli({"methods", project, "--saved", "Figure 2"}).out), methods);
        QVERIFY(runCli({"figure", project, "--out", again, "--saved", "3"}).messages.contains("It has: Figure 2"));

        app.command("zoomAll");
        openDialog(app);
        QCOMPARE(app.find<QDoubleSpinBox>("figureFrom").value(), 0.0);
        app.choose("savedFigures", "Figure 2");
        QVERIFY(app.settle());
        QVERIFY(QImage(exported(app, "kept.png")) == picture);
    }

    void pitchContoursOnScreenAreInTheFigure()
    {
        std::vector<float> sound(40'000);
        std::ranges::copy(sine(1000, 8000, 8000, 0.2F), sound.begin() + 8000);
        writeWav(folder_.filePath("pitched.wav"), sound, 8000);
        writeFile(folder_.filePath("pitched.csv"), "onset_s,offset_s,label\n1,2,tone\n");
        const auto contourPixels = [](const QString& path) {
            const QImage image = QImage(path).convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.sizeInBytes() / 4, qRgb(0x40, 0xf0, 0xff));
        };
        Driver app;
        app.drop({folder_.filePath("pitched.wav")});
        openDialog(app);
        QCOMPARE(contourPixels(exported(app, "plain.png")), 0);
        app.command("pitchContours");
        openDialog(app);
        const auto drawn = contourPixels(exported(app, "pitched.png"));
        QVERIFY(drawn > 300);

        const QStringList command{
            "figure", app.workspace.projectPath(), "--out", folder_.filePath("again.png"), "--contours", "labels"};
        QCOMPARE(runCli(command).messages, "");
        QCOMPARE(contourPixels(folder_.filePath("again.png")), drawn);
        QVERIFY(runCli(command + QStringList{"--lanes", "Labels"}).messages.contains("over the spectrogram"));
    }

    void methodsCoverMotifsAndSongStructureOnceTheyAreFound()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        const auto methodsAfter = [&](const char* command) {
            app.command(command);
            const bool ran = app.settle();
            app.command("copyMethods");
            return ran && app.settle() ? QApplication::clipboard()->text() : QString();
        };
        const QString motifs = methodsAfter("findMotifs");
        QVERIFY2(motifs.contains("windows of 1.6 s") && motifs.contains("Silva, D. F."), qPrintable(motifs));
        QVERIFY(!motifs.contains("themes") && !motifs.contains("Dirichlet"));
        const QString both = methodsAfter("proposeSong");
        QVERIFY(both.contains("the units of “Labels”") && both.contains("into themes"));
        QCOMPARE(QString(runCli({"methods", app.workspace.projectPath(), "--motifs"}).out), both);
        QVERIFY(!runCli({"methods", app.workspace.projectPath()}).out.contains("Motifs"));
    }

    void theAxisTitleOfALoneSpectrogramIsWhole()
    {
        writeWav(folder_.filePath("lone.wav"), sine(700, 8000, 40'000, 0.2F), 8000);
        Driver app;
        app.drop({folder_.filePath("lone.wav")});
        openDialog(app);
        const QImage picture(exported(app, "lone.png"));
        QVERIFY(!picture.isNull());
        for (int y = 0; y < picture.height(); ++y)
            QCOMPARE(picture.pixel(0, y), qRgb(255, 255, 255));
    }

    void aMatrixOnPaperSaysThatItWasCut()
    {
        const MatrixData table{.rows = QStringList(151, "a"), .columns = {"b"}, .values = Matrix(151, 1)};
        saveChart(table, folder_.filePath("matrix.svg"));
        QVERIFY(readFile(folder_.filePath("matrix.svg")).contains("Only the first 150"));
    }

    void aTimelineFollowsATinyChangeOfDuration()
    {
        Timeline timeline; // As when an hour's WAV file is replaced by its MP3.
        for (const double durationS : {3600.011, 3600.012}) {
            timeline.setScene({.recording = 1, .durationS = durationS, .lanes = {{.id = "spectrogram"}}});
            QVERIFY(timeline.laneView("spectrogram"));
        }
    }

    void labelsStayTextInSvgAndOptionsTakeEffect()
    {
        const QString name = "<b>=1+1 & é</b>";
        writeWav(folder_.filePath("tone.wav"), sine(700, 8000, 40'000, 0.2F), 8000);
        writeFile(folder_.filePath("tone.csv"), ("onset_s,offset_s,label\n1,2," + name + '\n').toUtf8());
        Driver app;
        app.drop({folder_.filePath("tone.wav")});
        const auto textsOf = [](const QString& path) {
            QXmlStreamReader svg(readFile(path));
            QStringList texts;
            while (!svg.atEnd()) {
                if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"svg")
                    texts << svg.attributes().value("width").toString();
                else if (svg.isStartElement() && svg.name() == u"text")
                    texts << svg.readElementText();
            }
            return svg.hasError() ? QStringList() : texts;
        };
        openDialog(app);
        const QStringList full = textsOf(exported(app, "full.svg"));
        QVERIFY(full.count(name) == 2 && full.contains("dBFS") && full.contains("180mm"));

        openDialog(app);
        for (const char* option : {"figureLegend", "figureColourBar"})
            app.tick(option);
        const QStringList bare = textsOf(exported(app, "bare.svg"));
        QVERIFY(bare.count(name) == 1 && !bare.contains("dBFS"));

        openDialog(app);
        app.type("figureHeight", "30");
        app.type("figureFontSize", "20");
        QVERIFY(app.settle());
        QVERIFY(!app.find<QPushButton>("figureExport").isEnabled());
    }
};

REFRAIN_TEST(FigureTest)
#include "FigureTest.moc"
