#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/app/gui/Driver.h"
#include "tests/support/Tones.h"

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
