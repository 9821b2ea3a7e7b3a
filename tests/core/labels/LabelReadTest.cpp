#include "core/labels/Transcription.h"
#include "tests/core/labels/LabelText.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class LabelReadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        const auto add = [](const char* name, const QByteArray& text, const QString& rows) {
            QTest::newRow(name) << text << rows;
        };
        add("zero is a label", "onset_s,offset_s,label\n1,2,0\n", ",1,2,,,0");
        add("DAS", ",name,start_seconds,stop_seconds\n0,pulse,NaN,NaN\n1,sine,,0\n2,pulse,1.5,1.5\n",
            ",1.5,1.5,,,pulse");
        add("BirdNET",
            "Start (s),End (s),Scientific name,Common name,Confidence,File\n0,3,Pica pica,Magpie,0.9,a.wav\n",
            "a.wav,0,3,,,Magpie,0.9");
        add("BirdNET 2", "filepath,start,end,scientific_name,common_name,confidence\na.wav,0,3,Pica pica,Magpie,0.9\n",
            "a.wav,0,3,,,Magpie,0.9");
        add("Kaleidoscope", "FOLDER,IN FILE,OFFSET,DURATION,AUTO ID*,MANUAL ID\nx,a.wav,1.5,2,noise,bat\n",
            "x/a.wav,1.5,3.5,,,bat");
        add("BirdCLEF metadata",
            "primary_label,secondary_labels,type,filename\nhoufin,\"['a', 'b']\",['call'],h/X1.ogg\n",
            "h/X1.ogg,0,0,,,houfin");
        add("BirdCLEF 2021", "row_id,site,audio_id,seconds,birds\n7_COR_5,COR,7,5,nocall\n7_COR_10,COR,7,10,a b\n",
            "7_COR,5,10,,,a|7_COR,5,10,,,b");
        add("BirdCLEF 2022", "row_id,target\ns_1_akiapo_5,False\ns_1_iiwi_10,TRUE\n", "s_1,5,10,,,iiwi");
        add("BirdCLEF 2026", "filename,start,end,primary_label\nx,00:00:55,00:01:00,a;7\nx,0:00:55,0:01:00,a;7\n",
            "x,55,60,,,a|x,55,60,,,7");
        add("Raven without its first columns",
            "Begin Time (s)\tEnd Time (s)\tHigh Freq (Hz)\tLow Freq (Hz)\tLaut\tp\n"
            "3\t4\t90\t10\tRuf\t0.5\n1\t1\n",
            ",3,4,10,90,Ruf|,1,1,,,");
        add("Raven views merge, joined tables do not",
            "Selection\tView\tBegin Time (s)\tEnd Time (s)\tType\n"
            "1\tWaveform 1\t1\t2\n1\tSpectrogram 1\t1\t2\ta\nSelection\tView\tBegin Time (s)\tEnd Time (s)\tType\n"
            "1\tSpectrogram 1\t5\t6\tb\n",
            ",1,2,,,a|,5,6,,,b");
        add("Raven sequence", "Begin Time (s)\tEnd Time (s)\tBegin Path\tFile Offset (s)\n61\t62.5\tC:\\b.wav\t1\n",
            "C:\\b.wav,1,2.5,,,");
        add("Raven without its View column",
            "Selection\tBegin Time (s)\tEnd Time (s)\tType\n1\t1\t2\n1\t1\t2\ta\n1\t1\t2\tb\n", ",1,2,,,a|,1,2,,,b");
        add("typed numbers", "onset,offset,low_hz,high_hz\n１.５,2 s,5Hz,1\u00a0000 Hz\n", ",1.5,2,5,1000,");
        add("ditto marks", "1\t2\t\"\n3\t4\t\"\n", R"(,1,2,,,""""|,3,4,,,"""")");
        add("thousands by comma", "onset,offset,label\n0.5,\"1,250\",a\n\"1,300.5\",1301,b",
            ",0.5,1250,,,a|,1300.5,1301,,,b");
        add("thousands by point", "onset;offset;label\n0,5;1.250;a\n1.300,5;1 301;b", ",0.5,1250,,,a|,1300.5,1301,,,b");
        add("three decimals", "onset;offset;label\n1,250;1,500;a", ",1.25,1.5,,,a");
        add("old Mac lines", "sep=;\ronset;offset;label\r1;2;\"a\rb\"\r", ",1,2,,,\"a|b\"");
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, rows);
        const LabelTable table = readLabelBytes(text);
        QCOMPARE(rowsOf(table), rows);
        QVERIFY(table.skipped.empty());
    }

    void letsTheUserChooseTheColumn()
    {
        const QByteArray text =
            "Begin Time (s)\tEnd Time (s)\tPeak Freq (Hz)\tAnnotation\tSpecies\tScore\n1\t2\t9\t\tpiha\t.5\n";
        const LabelTable table = readLabelBytes(text);
        QCOMPARE(table.nameColumn, "Species");
        QCOMPARE(table.nameColumnChoices, QStringList({"Annotation", "Species", "Score"}));
        QCOMPARE(rowsOf(readLabelBytes(text, "score")), ",1,2,,,.5");
        QVERIFY(errorOf([&] { readLabelBytes(text, "Type"); }).contains("Annotation, Species, Score"));
        QCOMPARE(rowsOf(readLabelBytes("primary_label,secondary_labels,filename\nx,\"['a', 'b']\",f\ny,[],g\n",
                                       "secondary_labels")),
                 "f,0,0,,,a|f,0,0,,,b");
    }

    void aTranscriptionsUnitsFollowTheirNumbers()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("songs.csv"), "Unit 10,Unit 2,Unit 1,Theme,Singer\nc,b,a,1,ann\n");
        QStringList warnings;
        QVERIFY(readTranscription(folder.filePath("songs.csv"), warnings) ==
                (Transcription{{{}, "ann", "1", {}, {"a", "b", "c"}}}));
    }

    void aWindowsCodePageIsRefusedWithItsLine()
    {
        VERIFY_CONTAINS(errorOf([] { readLabelBytes("onset_s;offset_s;label\r\n1;2;cry\r\n3;4;gru\xf1ido\r\n"); }),
                        QRegularExpression("line 3.*Windows code page.*CSV UTF-8"));
    }

    void saysWhatWasSkippedAndWhy()
    {
        const LabelTable table =
            readLabelBytes("onset_s,offset_s,label\n1,2,\"a\nb\"\nsoon,2,c\n\n3,1,d\n1,5,2,5,e\n1,inf,f\n");
        QCOMPARE(table.rows.size(), 1);
        const QStringList messages = describeSkipped("x", table);
        QCOMPARE(messages.size(), 4);
        QCOMPARE(messages[0], "x: skipped line 4: “soon” is not a time");
        QCOMPARE(messages[1], "x: skipped line 6: the label ends before it starts");
        QVERIFY(messages[2].contains("line 7: it has more cells"));
        QCOMPARE(rowsOf(readLabelBytes("label,onset,offset\na,1,2\nTotal,1,2\n")), ",1,2,,,a");
        QCOMPARE(readLabelBytes("n/a\t2\ta\n3\t4\tb\n").skipped.at(0).line, 1);
    }

    void refusesWithTheCause()
    {
        const auto refused = [](const QByteArray& text, const char* cause) {
            const QString message = errorOf([&] { readLabelBytes(text); });
            QVERIFY2(message.contains("labels.txt") && message.contains(cause), qPrintable(cause + (": " + message)));
        };
        refused("\n", "is empty");
        refused("Calm sea, two singers.\n", "not a label file");
        refused("depth,temperature,site\n1,2,a\n", "columns are: depth, temperature, site");
        refused("onset_s,offset_s,label\n1,2,g\xe9mir\n", "UTF-8");
        refused("onset_s,offset_s,label\nx,y,z\n", "line 2");
        refused("File type = \"ooTextFile\"\n\"TextGrid\"\n0 1 <exists> 1e99\n\"IntervalTier\" \"a",
                "cut off at line 4");
        refused("<sv><model dataset='1' sampleRate='8'/><dataset id='1'><point frame='1'/>", "damaged");
        refused("onset_s,offset_s\n" + QByteArray("1,").repeated(3000), "too large");

        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.csv"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(200'000'001));
        QVERIFY(errorOf([&] { readLabelFile(huge.fileName()); }).contains("200 MB"));
    }
};

REFRAIN_TEST(LabelReadTest)
#include "LabelReadTest.moc"
