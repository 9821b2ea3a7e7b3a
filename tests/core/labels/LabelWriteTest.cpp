#include "core/base/Random.h"
#include "core/tables/Csv.h"
#include "core/tables/Table.h"
#include "tests/core/labels/LabelText.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class LabelWriteTest : public QObject {
    Q_OBJECT

    static QString awkwardText(Random& random, bool oneLine)
    {
        const QStringList pieces{"=", "+",  "-", "@",   "'", "\"", ",",  ";", "|",  " ", "\\",
                                 "!", "%1", "0", "1.5", "a", "é",  "鯨", "🐋", "\t", "\n"};
        QString text;
        for (Index i = random.below(5); i > 0; --i)
            text += pieces[random.below(pieces.size() - (oneLine ? 2 : 0))];
        return text.trimmed();
    }

    /// Overlapping, touching, equal and of no length, with what `format` can hold.
    static LabelTable randomTable(Random& random, LabelFormat format)
    {
        const bool raven = format == LabelFormat::Raven, oneLine = raven || format == LabelFormat::Audacity;
        LabelTable table;
        for (Index i = 1 + random.below(30); i > 0; --i) {
            const Index onset = random.below(40);
            LabelRow row{{}, {onset / 8.0, (onset + random.below(6)) / 8.0, awkwardText(random, oneLine)}};
            if (format != LabelFormat::TextGrid && random.below(2) == 1) {
                row.label.lowHz = random.below(4000) / 4.0;
                row.label.highHz = 1000.5;
            }
            if (raven || format == LabelFormat::Csv)
                row.file = awkwardText(random, oneLine) + "x.wav";
            table.rows.push_back(row);
        }
        return table;
    }

    static QStringList sortedRows(const LabelTable& table)
    {
        QStringList rows;
        for (const LabelRow& row : table.rows)
            rows << rowsOf({{row}}) + row.label.name;
        rows.sort();
        return rows;
    }

private Q_SLOTS:
    void everyFormatReadsBackWhatWasWritten_data() { addSeedRows(4); }
    void everyFormatReadsBackWhatWasWritten()
    {
        QFETCH(int, seed);
        Random random(seed);
        for (int round = 0; round < 25; ++round) {
            for (const auto format :
                 {LabelFormat::Csv, LabelFormat::Raven, LabelFormat::Audacity, LabelFormat::TextGrid}) {
                const LabelTable table = randomTable(random, format);
                QCOMPARE(sortedRows(readLabelBytes(writeLabels(table, format))), sortedRows(table));
            }
        }
    }

    void formulasBecomeText()
    {
        QCOMPARE(Table({"=1+1", "@SUM(A1)", " -2+3", "+a", "'=b"}).header(), "'=1+1,'@SUM(A1),' -2+3,'+a,''=b\n");
        QCOMPARE(Table({"=", "+", "-", "@", "-1.5e-3", "'tis", "a;=b"}).header(), "=,+,-,@,-1.5e-3,'tis,\"a;=b\"\n");
        const LabelTable table{{{{}, {0, 1, "=1+1", {}, {}, {"-1.5;2;-3"}}}}, {"=heading"}};
        QVERIFY(writeLabels(table, LabelFormat::Raven)
                    .endsWith("\t'=heading\tAnnotation\n1\tSpectrogram 1\t1\t0\t1\t0\t0\t-1.5;2;-3\t'=1+1\n"));
    }

    void aRavenTableKeepsItsColumnsAndItsSequence()
    {
        const QByteArray header =
            "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)\t"
            "channel\tBegin File\tFile Offset (s)\tCall type\n";
        const QByteArray text = header + "1\tSpectrogram 1\t2\t1.0004\t2\t10\t20\tleft\ta.wav\t1.000\tmoan\n"
                                         "2\tSpectrogram 1\t1\t63.5\t64.1\t10\t20\t\tb.wav\t3.500\tcry\n";
        LabelTable table = readLabelBytes(text);
        QCOMPARE(writeLabels(table, LabelFormat::Raven), text);
        QCOMPARE(rowsOf(readLabelBytes(writeLabels(table, LabelFormat::Audacity))),
                 ",1.0004,2,10,20,moan|,63.5,64.1,10,20,cry");
        table.rows[1].label.onsetS = 3;
        QVERIFY(writeLabels(table, LabelFormat::Raven).endsWith("\t63\t64.1\t10\t20\t\tb.wav\t3\tcry\n"));
    }

    void channelsAndConfidencesReachTheCsv()
    {
        const QByteArray header = "Selection\tChannel\tBegin Time (s)\tEnd Time (s)\tConfidence\tAnnotation\n";
        const LabelTable table =
            readLabelBytes(header + "1\t2\t1\t2\t0.5\ta\n2\t1\t3\t4\t\tb\n3\t2\t5\t6\t1\tc\n3\t3\t5\t6\t1\tc\n");
        const QByteArray csv = writeLabels(table, LabelFormat::Csv);
        QCOMPARE(csv, "file,onset_s,offset_s,low_hz,high_hz,label,confidence,channel\n"
                      ",1,2,,,a,0.5,2\n,3,4,,,b,,1\n,5,6,,,c,1,\n");
        QCOMPARE(writeLabels(readLabelBytes(csv), LabelFormat::Csv), csv);
        QVERIFY(writeLabels(table, LabelFormat::Raven).contains("3\tSpectrogram 1\t2\t5"));

        QCOMPARE(rowsOf(readLabelBytes("Channel\tBegin Time (s)\tEnd Time (s)\n1\t1\t2\n")), ",1,2,,,");
        // These count their channels from 0.
        QCOMPARE(readLabelBytes("name,start_seconds,stop_seconds,channel\na,1,2,1\n").rows.at(0).label.channel, 2);
        QCOMPARE(readLabelBytes("onset_s,offset_s,channel\n1,2,1\n3,4,0\n").rows.at(0).label.channel, 2);
    }

    void aTextGridFillsGapsAndMovesOverlapsToAnotherTier()
    {
        const QByteArray grid =
            writeLabels({{{{}, {1, 3, "a"}}, {{}, {2, 4, "b"}}, {{}, {3, 4, "c"}}}}, LabelFormat::TextGrid);
        QCOMPARE(grid.count("IntervalTier"), 2);
        QCOMPARE(grid.count("text = \"\""), 2);
        QCOMPARE(rowsOf(readLabelBytes(grid, "2")), ",2,4,,,b");
        QVERIFY(readLabelBytes(writeLabels({}, LabelFormat::TextGrid)).rows.empty());
    }

    void refusesToMixRecordingsOnOneTimeline()
    {
        const LabelTable table{{{"a.wav", {0, 1}}, {"b.wav", {0, 1}}}};
        QVERIFY(errorOf([&] { writeLabels(table, LabelFormat::Audacity); }).contains("2 recordings"));
    }
};

REFRAIN_TEST(LabelWriteTest)
#include "LabelWriteTest.moc"
