#include "core/tables/Sheet.h"
#include "tests/core/labels/LabelText.h"
#include "tests/support/Support.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace refrain;
using namespace refrain::test;

class RealLabelFilesTest : public QObject {
    Q_OBJECT

    static QByteArray asASpreadsheetSavesIt(const QString& text, QChar separator, bool decimalCommas,
                                            QStringConverter::Encoding encoding)
    {
        static const QRegularExpression decimal(R"(^-?\d+\.\d+$)");
        QString saved = QString("Night survey") + separator + separator + "\r\n\r\n";
        for (SheetRow& row : splitRows(QString(text).remove('\r'), text.contains('\t') ? '\t' : ',')) {
            for (QString& cell : row.cells) {
                if (decimalCommas && cell.contains(decimal))
                    cell.replace('.', ',');
                if (row.line == 1 && !text.front().isDigit())
                    cell = cell.toUpper();
                if (cell.contains(separator))
                    cell = '"' + cell + '"';
            }
            saved += row.cells.join(separator) + "\r\n" + (row.line % 7 == 0 ? QString(3, separator) + "\r\n" : "");
        }
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(saved);
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QStringList>("expected");
        SKIP_WITHOUT_SHARED_DATA();
        for (const QString& line :
             QString(readFile(sharedData("formats/EXPECTED.tsv"))).trimmed().split('\n').sliced(1))
            if (!line.startsWith("audio/"))
                QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void givesWhatIsExpected()
    {
        QFETCH_GLOBAL(QStringList, expected);
        const LabelTable table = readLabelFile(sharedData("formats/" + expected[0]));
        QCOMPARE(std::ssize(table.rows), expected[1].toInt());
        QVERIFY(table.skipped.empty());
        double startS = INFINITY, endS = 0;
        QSet<QString> names;
        for (const LabelRow& row : table.rows) {
            startS = std::min(startS, row.fileStartS + row.label.onsetS);
            endS = std::max(endS, row.fileStartS + row.label.offsetS);
            names << row.label.name;
        }
        names.remove({});
        QCOMPARE(names.size(), expected[4].toInt());
        if (!table.rows.empty())
            QVERIFY(std::abs(startS - expected[2].toDouble()) < 1e-6 && std::abs(endS - expected[3].toDouble()) < 1e-6);
        if (!table.nameColumnChoices.isEmpty())
            QCOMPARE(table.nameColumn, expected[5].remove("(none)").remove("tier "));
    }

    void survivesARavenTable()
    {
        QFETCH_GLOBAL(QStringList, expected);
        const LabelTable table = readLabelFile(sharedData("formats/" + expected[0]));
        const LabelTable again = readLabelBytes(writeLabels(table, LabelFormat::Raven));
        QCOMPARE(rowsOf(again).remove('"').replace('|', ' '), rowsOf(table).remove('"').replace('|', ' '));
        if (!expected[0].startsWith("raven/") || !table.extraColumns.contains("Channel"))
            return;
        QCOMPARE(again.nameColumn, table.nameColumn);
        QCOMPARE(again.extraColumns, table.extraColumns);
        for (std::size_t i = 0; i < table.rows.size(); ++i)
            QCOMPARE(again.rows[i].label.extras, table.rows[i].label.extras);
    }

    void survivesASpreadsheet()
    {
        QFETCH_GLOBAL(QStringList, expected);
        if (expected[0].endsWith(".TextGrid") || expected[0].endsWith(".svl"))
            return;
        const QByteArray text = readFile(sharedData("formats/" + expected[0]));
        const QString rows = rowsOf(readLabelBytes(text));
        QCOMPARE(rowsOf(readLabelBytes(asASpreadsheetSavesIt(text, ',', false, QStringConverter::Utf8))), rows);
        QCOMPARE(rowsOf(readLabelBytes(asASpreadsheetSavesIt(text, ',', true, QStringConverter::Utf16BE))), rows);
        QCOMPARE(rowsOf(readLabelBytes(asASpreadsheetSavesIt(text, ';', true, QStringConverter::Utf8))), rows);
        QCOMPARE(rowsOf(readLabelBytes(asASpreadsheetSavesIt(text, '\t', true, QStringConverter::Utf16LE))), rows);
    }
};

REFRAIN_TEST(RealLabelFilesTest)
#include "RealLabelFilesTest.moc"
