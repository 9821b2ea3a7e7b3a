#include "core/audio/WavWriter.h"
#include "core/demo/DemoSong.h"
#include "core/learn/ClusterScores.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/song/SongTables.h"
#include "core/text/Text.h"
#include "tests/core/song/Score.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class SongStructureTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static SongStructure structureOf(std::vector<Label> units, const QStringList& columns = {})
    {
        return proposeStructure({{{.singer = "one", .units = std::move(units), .extraColumns = columns}}}, {});
    }

    static QString phrasesOf(const QString& score)
    {
        const SongStructure structure = structureOf(unitsOfScore(score));
        QStringList phrases;
        for (Index i = 0; i < std::ssize(structure.phrases); ++i)
            phrases << spelledOut(structure.unitsOf(i), structure.typeNames).remove(' ');
        return phrases.join(' ');
    }

    SongSource read(const QByteArray& text) const
    {
        QStringList warnings;
        writeFile(folder_.filePath("phrases.txt"), text);
        return readSongSource({folder_.filePath("phrases.txt")}, {}, warnings);
    }

    static SongStructure sharedStructure(const QString& path)
    {
        QStringList warnings;
        return proposeStructure(readSongSource({sharedData(path)}, {}, warnings), {});
    }

private Q_SLOTS:
    void repeatsAloneGivePhrases()
    {
        for (const char* score :
             {"abb abb abb cdde cdde cdde ffggg ffgg ffgggggggg", "abcd abcd abxd abcd ef ef ef ef"})
            QCOMPARE(phrasesOf(score), score);
    }

    void pausesChooseWhereARepeatIsCut()
    {
        QCOMPARE(phrasesOf("bc.abc.abc.abc.abc.abc.a"), "bc abc abc abc abc abc a");
        QCOMPARE(phrasesOf("abc...def...ghi"), "abc def ghi");
        QCOMPARE(phrasesOf("a"), "a");
    }

    void sequencesBreakAtLongGapsAndBetweenSingers()
    {
        std::vector<Label> units = unitsOfScore("ax ax ax" + QString(60, '.') + "bx bx");
        QCOMPARE(structureOf(units).sequences.size(), 2U);
        for (Label& unit : units)
            unit.extras = QStringList{unit.name == "x" ? "two" : ""};
        const SongReport report = reportOn(structureOf(units, {"Singer"}));
        QCOMPARE(report.structure.sequences.size(), 4U);
        QCOMPARE(report.singers.size(), 2U);
        QCOMPARE(transitionsCsv(report.all.units, report.structure.typeNames),
                 "from,to,count,probability\na,a,2,1\nb,b,1,1\nx,x,3,1\n");
    }

    void theDemosThemesAreRecoveredFromFoundUnits_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 5; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void theDemosThemesAreRecoveredFromFoundUnits()
    {
        QFETCH(int, seed);
        const DemoSong song = DemoSong::synthesise(seed);
        writeWav(folder_.filePath("demo.wav"), song.samples, DemoSong::sampleRate);
        Cache cache(0, {});
        const Labels found =
            analyse(importRecordings({folder_.filePath("demo.wav")}).recordings, {}, {cache}).units.begin()->second;
        const SongStructure structure = structureOf({found.begin(), found.end()});
        std::vector<int> planted, proposed;
        for (const DemoSong::Unit& unit : song.units) {
            planted.push_back(unit.theme);
            proposed.push_back(0);
            for (Index i = 0; i < std::ssize(structure.phrases); ++i)
                if (const Box phrase = structure.boxOf({i, i + 1});
                    phrase.onsetS < unit.offsetS && unit.onsetS < phrase.offsetS)
                    proposed.back() = structure.phrases[i].theme + 1;
        }
        const double ami = adjustedMutualInformation(Contingency(planted, proposed));
        qInfo("AMI %.3f", ami);
        QVERIFY(ami >= 0.9);
        // Under seed 3 a wave lengthens two units. If they become a type of their own, three phrases run together.
        QVERIFY(std::abs(std::ssize(structure.phrases) - song.units.back().phrase) <= (seed == 3 ? 2 : 0));
        QCOMPARE(structure.songNames.size(), 2);
    }

    void transcriptionsReadAlikeInEveryDress()
    {
        const Transcription expected{{"NC", "s1", "2B", "p1", {"M", "WOP(L)"}}, {"NC", "s1", "", "p2", {"M"}}};
        for (const char* text :
             {"NC, s1, 2B, p1, M, WOP(L)\nNC, s1, , p2, M", "NC;s1;2B;p1;M;WOP(L)\r\n\r\nNC;s1;;p2;M;\r\n",
              "Songs of 2019\nId\tSinger\tPopulation\tTheme\tUnits\np1\ts1\tNC\t2B\tM\tWOP(L)\np2\ts1\tNC\t\tM\n"})
            QVERIFY2(read(text).transcription == expected, text);
        QCOMPARE(read("Singer,Unit 1,Unit 2,Notes\ns1,M,A,faint\n").transcription[0].units, QStringList({"M", "A"}));
        QStringList warnings;
        read("NC,s1,2B,p1,M,A\nnc.,s1,2B,p2,M,A");
        readTranscription(folder_.filePath("phrases.txt"), warnings);
        QCOMPARE(warnings, QStringList{"“NC” and “nc.” count as different names."});
        QVERIFY(errorOf([&] { read("NC,s1,2B,p1,M,A\nNC,,2B,p2,M,A"); }).contains("line 2"));
        QVERIFY(errorOf([&] { read("NC,s1,2B,p1,M A\nNC,s1,2B,p2,M A"); }).contains("a cell of its own"));
        QVERIFY(errorOf([&] { read("t0,t1,a,b,c\n1.5,1.0,x,y,z\n3.5,0.5,x,y,z\n"); }).contains("which columns"));
    }

    void singersAreComparedByTheirSongs()
    {
        QByteArray text;
        for (const char* line : {"N,a,1,,A,B", "N,a,1,,A,B", "N,a,1,,A,Z", "N,a,2,,C,D", "N,b,1,,A,B", "N,b,2,,C,E",
                                 "S,c,3,,X,Y", "S,c,2,,C,D"})
            text += QByteArray(line) + '\n';
        const SongStructure structure = proposeStructure(read(text), {});
        using Settings = ComparisonSettings;
        const SongComparison singers = compareSongs(structure, {Settings::Singers});
        QCOMPARE(comparedCsv(structure, singers), "name,compared_as\na (N),A B C D\nb (N),A B C E\nc (S),X Y C D\n");
        QCOMPARE(singers.similarities(0, 1), 0.75F);
        QCOMPARE(compareSongs(structure, {Settings::Songs, Settings::ThemeOrder}).similarities(0, 2), 0.5F);
        QCOMPARE(compareSongs(structure, {Settings::Populations, Settings::DiceUnits}).similarities(0, 1), 0.4F);
        QVERIFY(errorOf([&] { compareSongs(structure, {Settings::Songs, Settings::Weighted}); }).contains("sound"));
    }

    void groupsRealPhrasesMuchAsTheirTranscribersDid()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const SongStructure structure = sharedStructure("sequences/owen-2019-phrases.txt");
        QCOMPARE(structure.phrases.size(), 3502U);
        QVERIFY(structure.themeAmi.value_or(0) > 0.765);
    }

    void findsTheCycleOfARealSongSession()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const SongReport report =
            reportOn(sharedStructure("formats/raven/MARS_20161221_000046_SongSession_16kHz_HPF5HzNorm_labels.csv"));
        QStringList medians;
        for (const ThemeSummary& theme : report.themes)
            medians << spelledOut(report.structure.unitsOf(theme.medianPhrase), report.structure.typeNames);
        QCOMPARE(medians.first(4), QStringList({"C Bm A A", "C Bm D", "C E E E E F", "G H F"}));
        // The theme with the most renditions comes about once a song.
        const Index most = std::ranges::max(report.themes, {}, &ThemeSummary::renditions).renditions;
        QVERIFY(std::abs(report.structure.songNames.size() - most) <= most / 4);
    }
};

REFRAIN_TEST(SongStructureTest)
#include "SongStructureTest.moc"
