#include "core/labels/Sidecars.h"

#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;

class SidecarsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    void write(const QString& name, const QByteArray& text) const { writeFile(folder_->filePath(name), text); }

    /// Reads the sidecars of stereo recordings that last 10 s.
    Sidecars read(QStringList names) const
    {
        for (QString& name : names)
            name = folder_->filePath(name);
        return readSidecars({RecordingMatcher(names), std::vector(names.size(), AudioInfo{1000, 2, 10'000})});
    }

    static QList<int> matches(const QStringList& names, const QStringList& recordings, const QString& table = {})
    {
        const std::vector<int> found = RecordingMatcher(recordings).match(names, table);
        return {found.begin(), found.end()};
    }

    static constexpr int absent = RecordingMatcher::Absent, ambiguous = RecordingMatcher::Ambiguous;

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void findsOnlyTheRecordingsOwnFiles()
    {
        for (const char* name :
             {"song1.wav", "song1.b.wav", "song1.csv", "SONG1.Table.1.selections.TXT", "song1.b.CSV",
              "song1_annotations.csv", "song10.csv", "song1.5.csv", "song1.png", "song1.json", "song1.wav.data"})
            write(name, "1\t2\ta\n");
        write("song1.notes.txt", "Calm sea.");
        const Sidecars found = read({"song1.wav", "song1.b.wav"});
        QStringList kinds;
        for (const SidecarLabels& file : found.byRecording[0]) {
            QVERIFY(file.labels == std::vector<Label>({{1, 2, "a"}}));
            kinds << file.kind;
        }
        QCOMPARE(found.byRecording[1].size(), 1);
        QCOMPARE(kinds,
                 QStringList({"Table.1.selections.TXT", found.byRecording[1][0].kind, "wav.data", "annotations.csv"}));
        QCOMPARE(found.warnings.size(), 1);
        QVERIFY(found.warnings[0].contains("song1.notes.txt"));
    }

    void eachRowReachesTheRecordingThatItNamesOnce()
    {
        const QByteArray table = "file,onset_s,offset_s\nb.wav,1,2\na.wav,3,4\nc.wav,5,6\nc.wav,7,8\n";
        write("a.csv", table);
        for (int copies = 1; copies <= 2; ++copies) {
            const Sidecars found = read({"a.flac", "b.flac"});
            QCOMPARE(found.byRecording[1].size(), 1);
            QVERIFY(found.byRecording[0].at(0).labels == std::vector<Label>({{3, 4}}));
            QVERIFY(found.byRecording[1].at(0).labels == std::vector<Label>({{1, 2}}));
            VERIFY_CONTAINS(found.warnings.at(0), "not among the recordings: 2 (c.wav)");
            write("b.csv", table);
        }
    }

    void aTableForOneOtherFileIsTakenOnlyIfThatIsGone()
    {
        write("a.csv", "file,onset_s,offset_s\nb.wav,1,2\n");
        QCOMPARE(read({"a.wav"}).byRecording[0].at(0).labels.size(), 1);
        VERIFY_CONTAINS(read({"a.wav"}).warnings.at(0), "names b.wav, which is not here");
        write("b.wav", {});
        QVERIFY(read({"a.wav"}).byRecording[0].at(0).labels.empty());
        QCOMPARE(read({"a.wav", "b.wav"}).byRecording[1].at(0).labels.size(), 1);
    }

    void whatDoesNotFitTheRecordingIsCounted()
    {
        write("a.csv", "onset_s,offset_s,channel\n1,2,3\n9,11,2\n12,13,1\n14,15,1\n");
        const Sidecars found = read({"a.wav"});
        const std::vector<Label>& labels = found.byRecording[0].at(0).labels;
        QCOMPARE(labels.size(), 2);
        QVERIFY(!labels[0].channel && labels[1].channel == 2);
        for (const char* part : {"start past the end of a.wav: 2", "were kept: 1", "channel that a.wav lacks"})
            VERIFY_CONTAINS(found.warnings.join('\n'), part);
        VERIFY_CONTAINS(found.readings.join('\n'), QRegularExpression("without a name.*: 2"));
    }

    void matchesNamesFromAnotherComputer()
    {
        QCOMPARE(matches({"E:\\2019\\Piha1.WAV", "song.138", "song.dawn", "7019_COR", "song.139", "piha.wav"},
                         {"/d/piha1.mp3", "/d/song.138.flac", "/d/song.dawn.flac", "/d/7019_COR_20190904.ogg",
                          "/d/song.flac"}),
                 QList<int>({0, 1, 2, 3, absent, absent}));
        QCOMPARE(matches({"a.flac", "a.WAV"}, {"/d/a.wav", "/d/a.flac"}), QList<int>({1, 0}));
    }

    void foldersTellNamesakesApart()
    {
        const QStringList both{"D:\\north\\Data\\1.wav", "D:\\south\\Data\\1.wav"};
        QCOMPARE(matches(both, {"/x/South/data/1.wav", "/x/north/Data/1.wav"}), QList<int>({1, 0}));
        QCOMPARE(matches(both, {"/x/north/Data/1.wav"}), QList<int>({0, absent}));
        QCOMPARE(matches(both, {"/copy/Data/1.wav"}), QList<int>({ambiguous, ambiguous}));
        // Either side may show that there are two sites.
        QCOMPARE(matches({"north/1.wav", "south/2.wav"}, {"/north/1.wav", "/north/2.wav"}), QList<int>({0, absent}));
        QCOMPARE(matches({"south/2.wav"}, {"/south/1.wav", "/north/2.wav"}), QList<int>{absent});
        QCOMPARE(matches({"1.wav"}, {"/north/1.wav", "/south/1.wav"}), QList<int>{ambiguous});
        QCOMPARE(matches({"1.wav"}, {"/north/1.wav", "/south/1.wav"}, "/south/all.csv"), QList<int>{1});
        QCOMPARE(RecordingMatcher({"/north/1.wav", "/south/1.wav"}).namedLike("/labels/south/1.notes.txt"), 1);
    }
};

REFRAIN_TEST(SidecarsTest)
#include "SidecarsTest.moc"
