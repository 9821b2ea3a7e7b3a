#include "core/audio/StartTime.h"
#include "tests/core/labels/LabelText.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class ColumnMappingTest : public QObject {
    Q_OBJECT

    /// Options under which every recording has 1000 samples a second.
    static LabelReadOptions withRecordings(Index seconds, const QString& start = {})
    {
        AudioInfo info{1000, 1, 1000 * seconds};
        if (!start.isEmpty())
            info.startTime = parseStartTime(start);
        return {.findRecording = [info](const QString&) { return std::optional(info); }};
    }

    static QString notesOf(const LabelTable& table) { return describeSkipped("x", table).join('\n'); }

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        const auto add = [](const char* name, const QByteArray& text, const QString& rows) {
            QTest::newRow(name) << text << rows;
        };
        add("Kaleidoscope, bats",
            "INDIR,FOLDER,IN FILE,CHANNEL,OFFSET,DURATION,TIME,AUTO ID*,Fmax,Fmin,MANUAL ID\n"
            "E:\\a,n1,b.wav,0,0,4,22:00:01,EPTSER,55,25,\nE:\\a,.,c.wav,1,2,3,22:00:09,EPTSER,60,30,NYCLEI\n",
            R"(E:\a\n1\b.wav,0,4,25000,55000,EPTSER,1|E:\a\c.wav,2,5,30000,60000,NYCLEI,2)");
        add("Kaleidoscope, clusters",
            "IN FILE,OFFSET,DURATION,Fmin,Fmax,TOP1MATCH*,TOP2MATCH,MANUAL ID\nb.wav,1,2,60,200,boom,hum,\n",
            "b.wav,1,3,60,200,boom");
        add("warbleR", "sound.files,selec,start,end,bottom.freq,top.freq,selec.file\nb.wav,1,1,9,20.5,60,b.txt\n",
            "b.wav,1,9,20500,60000,");
        add("DeepSqueak",
            "ID,Label,Accepted,Score,Begin Time (s),End Time (s),Call Length (s),Low Freq (kHz),High Freq (kHz)\n"
            "1,Step,1,0.9,1,1.5,0.5,40,70\n2,Flat,0,0.2,2,2.5,0.5,40,70\n",
            ",1,1.5,40000,70000,Step,0.9");
        add("MUPET",
            "Syllable number,Syllable start time (sec),Syllable end time (sec),syllable duration (msec),"
            "starting frequency (kHz),minimum frequency (kHz),maximum frequency (kHz)\n1,1,1.5,500,55,50,60\n",
            ",1,1.5,50000,60000,");
        add("MUPET's types", "Syllable number,start,end,repertoire unit (RU) number\n1,1,2,40\n2,3,4,9\n",
            ",1,2,,,40|,3,4,,,9");
        add("BatDetect2",
            "id,det_prob,start_time,end_time,high_freq,low_freq,class,class_prob\n0,0.7,1,1.5,9000,8000,Myotis,0.6\n",
            ",1,1.5,8000,9000,Myotis,0.6");
        add("BatDetect2's JSON",
            R"({"id": "b.wav", "annotation": [{"class": "Myotis", "start_time": 1, "end_time": 2, "low_freq": 30000,
                "high_freq": 40000, "class_prob": 0.5, "event": "Echolocation"}]})",
            "b.wav,1,2,30000,40000,Myotis,0.5");
        add("AviaNZ",
            R"([{"Duration": 9}, [1, 2, 0, 0, [{"species": "Tui", "certainty": 50}, {"species": "Kea"}]],
                [3, 4, 0.2, 0.8, ["Weka"]], [5, 6, 100, 900, "Kaka"]])",
            ",1,2,,,Tui,0.5|,1,2,,,Kea,|,3,4,,,Weka,|,5,6,100,900,Kaka,");
        add("OpenSoundscape's boxes", "audio_file,annotation,start_time,end_time,low_f,high_f\nb.wav,fin,1,2,17,25\n",
            "b.wav,1,2,17,25,fin");
        add("a column per species", "file,start_time,end_time,A,B\nb.wav,0,3,1,True\nb.wav,3,6,0,0\n",
            "b.wav,0,3,,,A|b.wav,0,3,,,B");
        add("probabilities per species", "file,start_time,end_time,A,B\nb.wav,0,3,0.2,0.8\n", "b.wav,0,3,,,B,0.8");
        add("logits per species", "file,start_time,end_time,A,B\nb.wav,0,3,0.2,-4\n", "b.wav,0,3,,,A,0.2");
        add("a flag is no species", "onset,offset,faint\n1,2,0\n3,4,1\n", ",1,2,,,|,3,4,,,");
        add("Chirpity",
            "File,Detection start,Detection end,Common name,Latin name,Confidence,Label,File offset,Start (s)\n"
            "b.wav,2024-10-12 23:59:58,2024-10-13 00:00:01,Redwing,T. iliacus,0.9,Nocmig,00:00:07,7.5\n",
            "b.wav,7.5,10.5,,,Redwing,0.9");
        add("Raven through R",
            "\"\",\"Selection\",\"Begin.Time..s.\",\"End.Time..s.\",\"Vocal\",\"Begin.File\",\"File.Offset..s.\"\n"
            "\"1\",1,61,62,\"a\",\"b.wav\",1\n\"2\",2,63,64,NA,\"b.wav\",3\n",
            "b.wav,1,2,,,a|b.wav,3,4,,,");
        add("Raven through MATLAB",
            "Selection,BeginTime_s_,EndTime_s_,LowFreq_Hz_,HighFreq_Hz_,CallType,BeginFile,FileOffset_s_\n"
            "1,61,62,5,9,a,b.wav,1\n",
            "b.wav,1,2,5,9,a");
        add("R's row names", "start\tend\tlabel\n1\t1.5\t2\ta\n4\t5\t6\tb\n", ",1.5,2,,,a|,5,6,,,b");
        add("R's spaces", "\"start\" \"end\" \"label\"\n\"1\" 1.5 2 \"a b\"\n", ",1.5,2,,,a b");
        add("a last column without a heading", "Selection\tBegin Time (s)\tEnd Time (s)\n1\t1.5\t2\ta\n", ",1.5,2,,,a");
        add("numbered types", "start,end,Unit ID,SNR\n1,2,12,3\n3,4,7,4\n", ",1,2,,,12|,3,4,,,7");
        add("numbered types through pandas", "start,end,Unit ID\n1,2,12.0\n3,4,7.0\n", ",1,2,,,12|,3,4,,,7");
        add("Chirpity with serial dates",
            "Detection start;Detection end;Common name;Confidence;Start (s)\n45577,5;45577,500034722;a;0,9;7\n",
            ",7,10,,,a,0.9");
        add("species beside a remark", "file,start_time,end_time,A,B,status\nb.wav,0,3,0,1,seen\n", "b.wav,0,3,,,B");
        add("serial numbers are no types", "start,end,Call ID\n1,2,5\n3,4,6\n", ",1,2,,,|,3,4,,,");
        add("the type, not who heard it", "start,end,Song type,Quality,Annotator\n1,2,a,good,AB\n", ",1,2,,,a");
        add("the fuller column", "start,end,Species,type\n1,2,a,\n3,4,b,\n5,6,c,song\n", ",1,2,,,a|,3,4,,,b|,5,6,,,c");
        add("milliseconds", "onset_ms,duration,label\n1500,250,a\n", ",1.5,1.75,,,a");
        add("seconds before samples", "onset_sample,offset_sample,onset_s,offset_s\n10,20,1,2\n", ",1,2,,,");
        add("kHz without a unit", "min_t,min_f,max_t,max_f\n1,2.5,2,8\n", ",1,2,2500,8000,");
        add("a recording known by its extension", "take,start,end\nb.WAV,1,2\n", "b.WAV,1,2,,,");
        add("times of day", "File,Start Time,End Time\n20240501_235950.wav,23:59:58,00:00:01\n",
            "20240501_235950.wav,8,11,,,");
        add("times of day with PM", "File,Start,Duration\n20240501_180000.wav,5/1/2024 6:00:02 PM,3\n",
            "20240501_180000.wav,2,5,,,");
        add("elapsed times", "File,Start,End\n20240501_230000.wav,00:00:55,00:01:00\n", "20240501_230000.wav,55,60,,,");
        add("BirdNET's placeholder", "Begin Time (s),End Time (s),Common Name\n0,3,nocall\n", "");
        add("Sonic Visualiser's regions", "1.500000000,440,0.250000000,a\n", ",1.5,1.75,,,a");
        add("Sonic Visualiser's instants", "1.500000000,a\n", ",1.5,1.5,,,a");
        add("regions after a spreadsheet", "1.5,440,0.25,a\n3,220,1,b\n", ",1.5,1.75,,,a|,3,4,,,b");
        add("a score is no duration", "1.5,2,0.25,a\n3,4,0.5,b\n", ",1.5,2,,,a|,3,4,,,b");
        add("unknown headings", "nr;van;tot;soort\n1;1,5;2;a\n2;3,5;4;b\n", ",1.5,2,,,a|,3.5,4,,,b");
        add("no headings", "b.wav,a,1.5,2\nb.wav,b,3.5,4\n", "b.wav,1.5,2,,,a|b.wav,3.5,4,,,b");
        add("a band that is open above", "1\t2\ta\n\\\t500\t-1\n", ",1,2,500,,a");
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, rows);
        const LabelTable table = readLabelBytes(text);
        QCOMPARE(rowsOf(table), rows);
        QVERIFY(table.skipped.empty());
    }

    void countsWhatItLeavesOut()
    {
        VERIFY_CONTAINS(notesOf(readLabelBytes("file,start_time,end_time,A\nb,0,3,0\nb,3,6,0\n")), "is present: 2");
        VERIFY_CONTAINS(notesOf(readLabelBytes("start,end,Common name\n0,3,nocall\n")), "“nocall”: 1");
        QCOMPARE(describeUnnamed("x", readLabelBytes("1\t2\n3\t4\ta\n")),
                 QStringList{"x: labels without a name: 1 of 2"});
    }

    void aRowOfUnitsDoesNotMislead()
    {
        const LabelTable table = readLabelBytes("start,end,SNR\ns,s,dB\n1,2,9\n");
        QCOMPARE(rowsOf(table), ",1,2,,,");
        VERIFY_CONTAINS(notesOf(table), "line 2: “s” is not a time");
    }

    void anUnknownTableIsMappedByTheUser()
    {
        using enum ColumnRole;
        const QByteArray text = "wie,p,wanneer,hoelang\nmerel,0.5,1500,250\n";
        VERIFY_CONTAINS(errorOf([&] { readLabelBytes(text); }), QRegularExpression("--map start=.*wie, p, wanneer"));
        const LabelTable unread = readLabelBytesWith(text, {.acceptsUnreadTable = true});
        QCOMPARE(unread.mapping.firstCells, QStringList({"merel", "0.5", "1500", "250"}));

        const ColumnChoices choices{{{Start, "Wanneer"}, {Duration, "4"}, {Score, "p"}},
                                    {{Start, ColumnUnit::Milliseconds}}};
        const LabelTable table = readLabelBytesWith(text, {.choices = choices});
        QCOMPARE(rowsOf(table), ",1.5,1.75,,,merel,0.5");
        QCOMPARE(describeMapping(table.mapping),
                 "start=“wanneer” [ms], duration=“hoelang” [ms], name=“wie”, score=“p”");

        rememberChoices(table.mapping.layout, choices);
        const QByteArray other = "WIE;P;Wanneer;Hoelang\nvink;1;3000;500\n";
        QCOMPARE(rowsOf(readLabelBytes(other)), ",3,3.5,,,vink,1");
        VERIFY_CONTAINS(errorOf([&] { readLabelBytesWith(other, {.usesRemembered = false}); }), "--map");
        rememberChoices(table.mapping.layout, {});
        VERIFY_CONTAINS(errorOf([&] { readLabelBytes(other); }), "--map");
    }

    void samplesAndTimesOfDayNeedTheRecording()
    {
        const QByteArray samples = "onset_s,offset_s,onset_sample,offset_sample\n,,500,1500\n";
        VERIFY_CONTAINS(errorOf([&] { readLabelBytes(samples); }), "--sample-rate");
        QCOMPARE(rowsOf(readLabelBytesWith(samples, withRecordings(10))), ",0.5,1.5,,,");
        QCOMPARE(rowsOf(readLabelBytesWith(samples, {.sampleRate = 500})), ",1,3,,,");

        const QByteArray clock = "start,end\n00:20:05,00:20:07\n";
        QCOMPARE(rowsOf(readLabelBytesWith(clock, withRecordings(60, "2024-05-01T00:20:00"))), ",5,7,,,");
        QCOMPARE(rowsOf(readLabelBytesWith(clock, withRecordings(3600, "2024-05-01T06:00:00"))), ",1205,1207,,,");
        const QByteArray zoned = "start,end\n2024-05-01T04:00:05Z,2024-05-01T04:00:07Z\n";
        QCOMPARE(rowsOf(readLabelBytesWith(zoned, withRecordings(60, "2024-05-01T06:00:00+02:00"))), ",5,7,,,");
        VERIFY_CONTAINS(errorOf([&] { readLabelBytes(zoned); }), "when its recording starts is not known");
    }

    void aSequenceWithoutOffsetsIsPlacedOnlyIfTheLengthsAgree()
    {
        const QByteArray text = "Begin File\tBegin Time (s)\tEnd Time (s)\na.wav\t1\t2\nb.wav\t13\t14\n";
        QCOMPARE(rowsOf(readLabelBytesWith(text, withRecordings(10))), "a.wav,1,2,,,|b.wav,3,4,,,");
        VERIFY_CONTAINS(notesOf(readLabelBytesWith(text, withRecordings(5))), "left as they are");
        VERIFY_CONTAINS(notesOf(readLabelBytes(text)), "File Offset");
        QCOMPARE(notesOf(readLabelBytesWith(text, withRecordings(60))), "");
    }

    void aCodePageIsReadWhenItIsNamed()
    {
        const QByteArray text = "1\t2\t\xf1u\n";
        QCOMPARE(rowsOf(readLabelBytesWith(text, {.encoding = "windows-1252"})), ",1,2,,,ñu");
        QCOMPARE(rowsOf(readLabelBytesWith(text, {.encoding = "windows-1250"})), ",1,2,,,ńu");
        VERIFY_CONTAINS(errorOf([&] { readLabelBytesWith(text, {.encoding = "runes"}); }), "not a known code page");
    }

    void anEmptyTierIsPassedOver()
    {
        const LabelTable table =
            readLabelBytes(R"("ooTextFile" "TextGrid" 0 5 <exists> 3 "IntervalTier" "a" 0 5 1 0 5 ""
            "IntervalTier" "b" 0 5 1 1 2 "x" "TextTier" "c" 0 5 1 3 "y")");
        QCOMPARE(rowsOf(table), ",1,2,,,x");
        VERIFY_CONTAINS(notesOf(table), "not read: 1");
        const LabelTable points{{{{}, {1, 1, "a"}}, {{}, {1, 1, "b"}}}};
        QCOMPARE(rowsOf(readLabelBytes(writeLabels(points, LabelFormat::TextGrid))), rowsOf(points));
    }

    void anOpenBandIsWrittenBack()
    {
        const QByteArray text = "1\t2\ta\n\\\t500\t-1\n";
        QCOMPARE(writeLabels(readLabelBytes(text), LabelFormat::Audacity), text);
    }
};

REFRAIN_TEST(ColumnMappingTest)
#include "ColumnMappingTest.moc"
