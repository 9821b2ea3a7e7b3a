#include "core/audio/WavWriter.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/project/LabelExtras.h"
#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/app/gui/LabelDriver.h"
#include "tests/support/Tones.h"
#include "widgets/charts/Chart.h"

using namespace refrain;
using namespace refrain::test;

/// The Selection panel, calibration, and the columns of the table of labels.
class MeasuringTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("tones.wav");

    static double numberOf(const Driver& app, const char* value)
    {
        return app.find<QLabel>(value).text().section(' ', 0, 0).replace(QChar(0x2212), '-').toDouble();
    }

    static void showColumn(Driver& app, const QString& key)
    {
        Q_EMIT app.find<QMenu>("labelColumnsMenu").aboutToShow();
        app.command("column " + key);
        QVERIFY(app.settle());
    }

    static QString column(const QTableView& table, int column)
    {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            cells << table.model()->index(row, column).data().toString();
        return cells.join(' ');
    }

    static void typeInCell(LabelDriver& app, int row, int column, const QString& text)
    {
        auto& table = app.find<QTableView>("labelTable");
        const QModelIndex cell = table.model()->index(row, column);
        table.scrollTo(cell);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), text);
        app.press(Qt::Key_Return);
        QVERIFY(app.settle());
    }

private Q_SLOTS:
    /// Three tones of a second at -20, -40 and -30 dBFS, in white noise of -50 dBFS from 0 to 4 kHz.
    void initTestCase()
    {
        const Matrix hiss = randomMatrix(1, 96'000, 1);
        std::vector<float> samples(hiss.values().begin(), hiss.values().end());
        const double power = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / 96'000;
        for (float& sample : samples)
            sample *= static_cast<float>(std::sqrt(0.5e-5 / power));
        for (const auto& [onsetS, hz, levelDb] : {std::tuple(1, 1000, -20.F), {4, 1500, -40.F}, {7, 500, -30.F}}) {
            const std::vector<float> tone = sine(hz, 8000, 8000, std::pow(10.F, levelDb / 20));
            const auto start = samples.begin() + Index(8000) * onsetS;
            std::transform(tone.begin(), tone.end(), start, start, std::plus());
        }
        writeWav(path_, samples, 8000);
        writeFile(folder_.filePath("tones.csv"),
                  "onset_s,offset_s,label,low_hz,high_hz,Quality\n1.1,1.9,a,800,1200,good\n"
                  "4.1,4.9,b,1300,1700,poor\n7.1,7.9,c,300,700,\n");
    }

    void aSelectionIsMeasuredAtOnceAndCanBeCalibrated()
    {
        LabelDriver app(path_);
        app.choosePreset("humpback");
        app.showTab("Selection");
        QVERIFY(app.settle());
        app.drag(app.onSpectrogram(1.1, 1500), app.onSpectrogram(1.9, 500));
        QVERIFY(app.settle());
        QVERIFY(std::abs(numberOf(app, "selectionLength") - 0.8) < 0.03);
        QCOMPARE(app.find<QLabel>("selectionPeak").text(), "1000 Hz");
        QCOMPARE(app.find<QLabel>("selectionLevel").text(), "−20.0 dBFS");
        QVERIFY(std::abs(numberOf(app, "selectionSnr") - 36) < 0.6); // A quarter of the noise lies in the band.
        QVERIFY(app.find<QLabel>("selectionSummary").text().contains("peak 1000 Hz"));
        const Series spectrum = app.find<Chart>("selectionSpectrum").chartData().series.back();
        const auto peak = std::ranges::max_element(spectrum.y);
        QVERIFY(std::abs(*peak + 20) < 0.1 && spectrum.x[peak - spectrum.y.begin()] == 1000);

        app.answer("calibrationDialog", [](QWidget& dialog) {
            dialog.findChild<QComboBox*>("calibrationUnit")->setCurrentIndex(1);
            dialog.findChild<QDoubleSpinBox*>("calibrationTone")->setValue(94);
        });
        QTest::mouseClick(&app.find<QPushButton>("calibrateButton"), Qt::LeftButton);
        QTRY_COMPARE(app.find<QLabel>("selectionLevel").text(), "94.0 dB re 20 µPa");
        QCOMPARE(app.timeline().laneView("spectrogram")->lane().valueUnit, "dB re 20 µPa");
        app.workspace.undoStack().undo();
        QTRY_COMPARE(app.find<QLabel>("selectionLevel").text(), "−20.0 dBFS");
    }

    void theCommandLineCalibratesAndMeasuresAlike()
    {
        const QString project = folder_.filePath("cli.refrain"), table = folder_.filePath("measures.out.csv");
        {
            LabelDriver app(path_);
            app.choosePreset("humpback");
            QVERIFY(app.saveAs(project));
        }
        QVERIFY(runCli({"calibrate", project, "--full-scale-db=-176"}).messages.contains("full scale of 176"));
        QCOMPARE(runCli({"calibrate", project, "--full-scale-db", "176"}).status, 0);
        QCOMPARE(runCli({"measure", project, "--labels", "Labels", "--out", table}).status, 0);
        QFile file(table);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QList<QByteArray> headings = file.readLine().trimmed().split(','),
                                cells = file.readLine().trimmed().split(',');
        // An amplitude of 0.1 is an RMS 23.01 dB below full scale.
        QVERIFY(std::abs(cells.value(headings.indexOf("level_db")).toDouble() - 152.99) < 0.05);
        QVERIFY(std::abs(cells.value(headings.indexOf("exposure_db")).toDouble() - 152.02) < 0.05);
        QCOMPARE(QString(cells.back()), "dB re 1 µPa");
    }

    void theTableShowsSortsAndFiltersByMeasurements()
    {
        LabelDriver app(path_);
        app.choosePreset("humpback");
        app.showTab("Labels");
        auto& table = app.find<QTableView>("labelTable");
        showColumn(app, "center_hz");
        showColumn(app, "level_db");
        QCOMPARE(column(table, 10), "1000.0 1500.0 500.0");
        table.horizontalHeader()->setSortIndicator(11, Qt::DescendingOrder);
        QCOMPARE(column(table, 0), "a c b");
        app.choose("labelFilterColumn", "Level (dB)");
        for (const auto& [condition, names] :
             {std::pair("< -25", "c b"), {"-35 to -10", "a c"}, {"-40", "b"}, {">=-25", "a"}}) {
            app.type("labelCondition", condition);
            QCOMPARE(column(table, 0), names);
        }
        // A label that is moved onto the loud tone is measured again.
        QVERIFY(app.workspace.edit("moving", [&](Project& project) {
            const LabelRef ref{app.state().labelSets[0].id, app.workspace.currentRecording()->id,
                               app.demoLabels()[2].id};
            reviseLabels(project, {&ref, 1}, [](Label& label) { static_cast<Box&>(label) = {1.2, 1.8, 900, 1100}; });
        }));
        QVERIFY(app.settle());
        QCOMPARE(column(table, 10), "1000.0 1000.0");
    }

    void extraColumnsAreEditedFilteredAndKept()
    {
        LabelDriver app(path_);
        app.showTab("Labels");
        auto& table = app.find<QTableView>("labelTable");
        QCOMPARE(column(table, 9), "good poor ");
        showColumn(app, "+Notes");
        typeInCell(app, 1, 10, "a ship, maybe");
        const ProjectState stored = readProject(app.workspace.projectPath());
        QCOMPARE(stored.labelSets[0].extraColumns, QStringList({"Quality", "Notes"}));
        QCOMPARE(stored.labelLists.begin()->second->at(1).extras, QStringList({"poor", "a ship, maybe"}));
        app.choose("labelFilterColumn", "Notes");
        app.type("labelCondition", "SHIP");
        QCOMPARE(column(table, 0), "b");
        app.workspace.undoStack().undo();
        QCOMPARE(column(table, 0), "");
    }

    void aNoteOnAFoundUnitOutlastsTheNextAnalysis()
    {
        LabelDriver app;
        app.command("analyse");
        QVERIFY(app.settle());
        app.showTab("Labels");
        app.choose("labelSetFilter", "Found units");
        showColumn(app, "+Notes");
        const int notes = app.find<QTableView>("labelTable").model()->columnCount() - 1;
        typeInCell(app, 0, notes, "odd");
        app.command("analyse");
        QVERIFY(app.settle());
        const LabelSet& found = *foundUnitsSet(app.state());
        QCOMPARE(extraCell(found, app.labels(&found)[0], "Notes"), "odd");
        QCOMPARE(app.myLabels().size(), 1U);
    }
};

REFRAIN_TEST(MeasuringTest)
#include "MeasuringTest.moc"
