#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/scene/charts/SongCharts.h"
#include "core/song/UnitOrder.h"
#include "tests/core/song/Score.h"
#include "tests/support/Support.h"

#include <QJsonArray>

using namespace refrain;
using namespace refrain::test;

/// Random units must get no themes, and song must keep its own.
class RandomSongTest : public QObject {
    Q_OBJECT

    struct Shape {
        int singers = 1;
        int sequences = 1; ///< For each singer.
        int units = 0;     ///< The most in a sequence. The fewest is half of it.
        int types = 0;
        bool ownTypes = false;
        double skew = 1; ///< Above 1, the first types are the commoner.
    };

    static std::vector<SingerSequences> randomSingers(const Shape& shape, Random& random)
    {
        std::vector singers(shape.singers, SingerSequences(shape.sequences));
        for (int s = 0; s < shape.singers; ++s) {
            for (Symbols& sequence : singers[s]) {
                sequence.resize(shape.units - random.below(shape.units / 2));
                for (int& type : sequence)
                    type = (shape.ownTypes ? s * shape.types : 0) +
                           static_cast<int>(std::pow(random.uniform(), shape.skew) * shape.types);
            }
        }
        return singers;
    }

    /// Returns a recording of units with random types, lengths and pauses, a few of which end a sequence.
    static SungRecording randomRecording(const QString& name, const QStringList& types, int units, Random& random)
    {
        SungRecording recording{.path = name + ".wav", .singer = name};
        for (double nowS = 0; units-- > 0;) {
            const double onsetS = nowS + (random.uniform() < 0.02 ? 200 : -std::log(1 - random.uniform()));
            recording.units.emplace_back(onsetS, nowS = onsetS + random.uniform(0.3, 2),
                                         types[random.below(types.size())]);
        }
        return recording;
    }

    static SungRecording sung(const QString& name, const QString& score)
    {
        return {.path = name + ".wav", .singer = name, .units = unitsOfScore(score)};
    }

    /// Returns how many seeds to try. REFRAIN_SEEDS raises it, to measure the rate of false alarms.
    static int seedCount(int least) { return std::max(qEnvironmentVariableIntValue("REFRAIN_SEEDS"), least); }

    static QString song() { return QString("abb abb abb cde cde cde fg fg fg fg ").repeated(2); }

private Q_SLOTS:
    void fewRandomInputsPass_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; row < 12; ++row)
            QTest::addRow("shape %d", row) << row;
    }
    void fewRandomInputsPass()
    {
        QFETCH(int, row);
        const Shape shape = std::array<Shape, 12>{{{6, 1, 150, 10, true},
                                                   {1, 1, 300, 4},
                                                   {1, 1, 20, 3},
                                                   {1, 1, 60, 2},
                                                   {1, 1, 3000, 12, false, 3},
                                                   {1, 30, 12, 8},
                                                   {1, 2, 400, 150, false, 2},
                                                   {6, 3, 60, 10, false, 2},
                                                   {40, 1, 16, 5},
                                                   {40, 1, 30, 6, true, 3},
                                                   {100, 1, 5, 6},
                                                   {30, 1, 9, 4}}}[row];
        const int seeds = seedCount(300);
        int alarms = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed, row + 1000);
            alarms += std::ranges::count(singInOrder(randomSingers(shape, random)), true) > 0 ? 1 : 0;
        }
        qInfo("%d false alarms in %d", alarms, seeds);
        QVERIFY(alarms <= seeds / 20);
    }

    void randomSingersGetNoThemesSongsOrTree()
    {
        Random random(1);
        SongSource source;
        for (const QString singer : {"a", "b", "c", "d", "e", "f"}) {
            QStringList types;
            for (int type = 0; type < 10; ++type)
                types << singer + QString::number(type);
            source.recordings.push_back(randomRecording(singer, types, 150, random));
        }
        const SongReport report = reportOn(proposeStructure(source, {}));
        QVERIFY(report.themes.empty() && report.structure.songNames.isEmpty());
        QCOMPARE(report.notes.size(), 1);
        QVERIFY(report.notes[0].contains("shuffles") && report.notes[0].endsWith("e.wav, f.wav"));
        using Settings = ComparisonSettings;
        for (const auto between : {Settings::Songs, Settings::Singers, Settings::Themes})
            QVERIFY(errorOf([&] { compareSongs(report.structure, {between}); }).contains("no themes"));
        // Repertoires of units need no themes.
        QCOMPARE(compareSongs(report.structure, {Settings::Singers, Settings::DiceUnits}).items.size(), 6U);
    }

    void aRandomSingerAmongRealOnesIsNamedAndChangesNothing()
    {
        const SongSource real{{sung("one", song()), sung("two", song())}};
        const auto expected = songTables(reportOn(proposeStructure(real, {.gapS = 30})));
        const int seeds = seedCount(100);
        int alarms = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            SongSource mixed = real;
            mixed.recordings.push_back(randomRecording("noise", {"a", "b", "c", "d", "e", "f", "g"}, 80, random));
            const SongReport report = reportOn(proposeStructure(mixed, {.gapS = 30}));
            if (songSummary(report)["random_singers"].toArray() != QJsonArray{"noise"}) {
                ++alarms;
                continue;
            }
            for (const char* table : {"themes.csv", "songs.csv", "renditions.csv"})
                QCOMPARE(songTables(report)[table], expected[table]);
            QVERIFY(compareSongs(report.structure, {.replicates = 0}).notes.join(' ').endsWith(": noise.wav"));
        }
        qInfo("%d false alarms in %d", alarms, seeds);
        QVERIFY(alarms <= seeds / 20);
    }

    void randomTranscriptionsSeldomGetThemes()
    {
        const int seeds = seedCount(200);
        int alarms = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            SongSource source;
            for (int phrase = 0; phrase < 36; ++phrase) {
                QStringList units(4); // Phrases of one length are no order of the units.
                std::ranges::generate(units, [&] { return QString::number(random.below(5)); });
                source.transcription.push_back({{}, QString::number(phrase / 12), {}, {}, units});
            }
            alarms += proposeStructure(source, {}).themeNames.isEmpty() ? 0 : 1;
        }
        qInfo("%d false alarms in %d", alarms, seeds);
        QVERIFY(alarms <= seeds / 20);
    }

    void shortSongsPassByBeingLikeOthers()
    {
        const SingerSequences once{{0, 1, 2, 3, 4, 5, 6}}, brief{{0, 1, 2, 3}};
        QCOMPARE(singInOrder(std::vector(1, once)), std::vector{false});
        QCOMPARE(singInOrder(std::vector(5, once)), std::vector(5, true));
        QCOMPARE(singInOrder(std::vector(20, brief)), std::vector(20, true));
    }

    void oneSongIsFoundAmongManyRandomSingers()
    {
        Random random(2);
        std::vector<SingerSequences> singers = randomSingers({200, 1, 40, 2}, random);
        singers.push_back({{}});
        for (int i = 0; i < 48; ++i) // Every pair of types is as common, so only longer contexts show the order.
            singers.back()[0].push_back(i / 2 % 2);
        const std::vector<bool> ordered = singInOrder(singers);
        QVERIFY(ordered.back());
        QVERIFY(std::ranges::count(ordered, true) <= 2);
        setThreadLimit(1);
        QCOMPARE(singInOrder(singers), ordered);
        setThreadLimit(0);
    }

    void realSingersAllPass()
    {
        SKIP_WITHOUT_SHARED_DATA();
        for (const QString set : {"humpback", "bengalese-gy6or6", "bengalese-katahira", "zebra-G402", "canary-llb3"}) {
            QStringList warnings;
            const SongSource source = readSongSource({sharedData("units/" + set)}, {}, warnings);
            QCOMPARE(songSummary(reportOn(proposeStructure(source, {})))["random_singers"].toArray(), QJsonArray());
        }
    }

    void theCommonestThemesAreThoseWithMostPhrases()
    {
        SongSource source;
        for (int theme = 0; theme < 45; ++theme)
            for (int phrase = 0; phrase < (theme == 44 ? 30 : 2); ++phrase)
                source.transcription.push_back({{}, "one", QString::number(theme), {}, {QString::number(theme)}});
        const SongReport report = reportOn(proposeStructure(source, {}));
        const DiagramData diagram = transitionDiagram(report, Sung::Themes);
        QCOMPARE(diagram.nodes.size(), 14U);
        QCOMPARE(std::ranges::count(diagram.nodes, "44", &DiagramData::Node::name), 1);
        QVERIFY(transitionMatrix(report, Sung::Themes).rows.contains("44"));
    }
};

REFRAIN_TEST(RandomSongTest)
#include "RandomSongTest.moc"
