#include "core/labels/Sidecars.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;

class SidecarsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsOnlyTheRecordingsOwnFiles()
    {
        const QTemporaryDir folder;
        for (const char* name : {"song1.wav", "song1.b.wav", "song1.csv", "SONG1.Table.1.selections.TXT", "song1.b.CSV",
                                 "song1_annotations.csv", "song10.csv", "song1.5.csv", "song1.png"})
            writeFile(folder.filePath(name), "1\t2\ta\n");
        writeFile(folder.filePath("song1.notes.txt"), "Calm sea.");
        SidecarFinder finder;
        QStringList warnings, kinds;
        for (const SidecarLabels& found : finder.find(folder.filePath("song1.wav"), warnings)) {
            QVERIFY(found.labels == std::vector<Label>({{1, 2, "a"}}));
            kinds << found.kind;
        }
        const std::vector<SidecarLabels> other = finder.find(folder.filePath("song1.b.wav"), warnings);
        QCOMPARE(other.size(), 1);
        QCOMPARE(kinds, QStringList({"Table.1.selections.TXT", other[0].kind, "annotations.csv"}));
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].contains("song1.notes.txt"));
    }

    void takesItsOwnRowsFromATableOfSeveralRecordings()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.csv"), "file,onset_s,offset_s\nb.wav,1,2\na.wav,3,4\n");
        QStringList warnings;
        QVERIFY(SidecarFinder().find(folder.filePath("a.flac"), warnings).at(0).labels == std::vector<Label>({{3, 4}}));
    }

    void matchesNamesFromAnotherComputer()
    {
        QVERIFY(namesRecording("E:\\2019\\Piha1.WAV", "/data/piha1.mp3"));
        QVERIFY(namesRecording("song.138", "/data/song.138.flac"));
        QVERIFY(namesRecording("song.dawn", "/data/song.dawn.flac"));
        QVERIFY(namesRecording("7019_COR", "/data/7019_COR_20190904.ogg"));
        QVERIFY(!namesRecording("song.138", "/data/song.flac"));
        QVERIFY(!namesRecording("piha1.wav", "/data/piha10.wav"));
    }
};

REFRAIN_TEST(SidecarsTest)
#include "SidecarsTest.moc"
