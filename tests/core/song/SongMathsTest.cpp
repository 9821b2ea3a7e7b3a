#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/learn/Dendrogram.h"
#include "core/song/Songs.h"
#include "core/song/Transitions.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class SongMathsTest : public QObject {
    Q_OBJECT

    static Symbols letters(std::string_view text)
    {
        Symbols symbols;
        for (const char letter : text)
            symbols.push_back(letter - 'a');
        return symbols;
    }

    /// A phrase for each letter, in one sequence; a capital has a long pause before it.
    static QString songsOf(const QString& themes)
    {
        std::vector<ThemedPhrase> phrases;
        for (const QChar theme : themes)
            phrases.push_back({theme.toLower().unicode() - 'a', 0, theme.isUpper() ? 6.0 : 1.0});
        QString songs;
        for (const int song : findSongs(phrases))
            songs += QString::number(song);
        return songs;
    }

    /// The heights of average linkage by its definition.
    static std::vector<double> slowHeights(const Matrix& distances)
    {
        std::vector<std::vector<Index>> groups;
        for (Index i = 0; i < distances.rows(); ++i)
            groups.push_back({i});
        std::vector<double> heights;
        while (groups.size() > 1) {
            std::tuple<double, Index, Index> best{1e9, 0, 0};
            for (Index a = 0; a < std::ssize(groups); ++a) {
                for (Index b = 0; b < a; ++b) {
                    double sum = 0;
                    for (const Index i : groups[a])
                        for (const Index j : groups[b])
                            sum += distances(i, j);
                    best = std::min(best, {sum / static_cast<double>(groups[a].size() * groups[b].size()), a, b});
                }
            }
            const auto [height, a, b] = best;
            heights.push_back(height);
            groups[b].insert(groups[b].end(), groups[a].begin(), groups[a].end());
            groups.erase(groups.begin() + a);
        }
        return heights;
    }

private Q_SLOTS:
    void levenshteinIsOneLessTheShareOfEdits()
    {
        QCOMPARE(levenshteinSimilarity(letters("kitten"), letters("sitting")), 1 - 3.0 / 7);
        QCOMPARE(levenshteinSimilarity(letters("ab"), {}), 0.0);
        Matrix plain(5, 5, 1);
        for (Index i = 0; i < 5; ++i)
            plain(i, i) = 0;
        Random random(1);
        for (int trial = 0; trial < 100; ++trial) {
            Symbols a(random.below(12)), b(random.below(12));
            for (Symbols* string : {&a, &b})
                std::ranges::generate(*string, [&] { return random.below(5); });
            QCOMPARE(levenshteinSimilarity(a, b, plain), levenshteinSimilarity(a, b));
        }
    }

    void likeSoundsAreCheaperToSwap()
    {
        // The z-scores are -1, 0 and 1 in the first column. The second is constant, and the last type has no values.
        Matrix measurements(4, 2, 7);
        for (Index type = 0; type < 3; ++type)
            measurements(type, 0) = 100.0F * static_cast<float>(type);
        std::ranges::fill(measurements.row(3), NAN);
        const Matrix costs = substitutionCosts(measurements, 0.5);
        QVERIFY(std::abs(costs(0, 1) - (1 - std::exp(-0.5))) < 1e-6);
        QVERIFY(std::abs(costs(2, 0) - (1 - std::exp(-1.0))) < 1e-6);
        QCOMPARE(costs(3, 0), 1.0F);
        QCOMPARE(levenshteinSimilarity(letters("aac"), letters("abc"), costs), 1 - double{costs(0, 1)} / 3);
    }

    void theSetMedianNeedNotBeTheCommonest()
    {
        const std::vector strings{letters("xyz"),  letters("xyz"),  letters("abcx"),
                                  letters("abcd"), letters("ybcd"), letters("abzd")};
        QCOMPARE(setMedian(strings), 3);
    }

    void diceComparesRepertoires() { QCOMPARE(diceIndex(letters("aabbc"), letters("cbde")), 4.0 / 7); }

    void transitionsStayInsideAString()
    {
        const Transitions transitions(std::vector{letters("abab"), letters("acad")});
        QCOMPARE(transitions.probability(0, 1), 0.5);
        QCOMPARE(transitions.pairs.at({1, 0}), 1);
        QCOMPARE(transitions.probability(3, 0), 0.0);
        QCOMPARE(transitions.zeroOrderBits(), 2.0);
        QCOMPARE(transitions.firstOrderBits(), 1.75);
        QCOMPARE(transitions.secondOrderBits(), 1.5 * 4 / 6);
    }

    void songsGoRoundTheirThemes()
    {
        QCOMPARE(songsOf("aabcdaabbcdabc"), "00000111111222");
        QCOMPARE(songsOf("cdAbcdAbcdAb"), "001111222233");
        QCOMPARE(songsOf("abacdabacdabacd"), "000001111122222");
        QCOMPARE(songsOf("ababab"), "000000");
        QCOMPARE(songsOf("abcdefdg"), "00000000");
    }

    void themesInFixedOrderStayApartButVariantsJoin()
    {
        std::vector<PhraseUnits> phrases;
        std::vector<int> expected;
        for (int song = 0; song < 10; ++song) {
            for (const auto& [units, theme] : {std::pair("abc", 0),
                                               {"abc", 0},
                                               {"abd", 1},
                                               {"abd", 1},
                                               {song % 2 ? "xyz" : "xyw", 2},
                                               {song % 2 ? "xyw" : "xyz", 2}}) {
                phrases.push_back({letters(units)});
                expected.push_back(theme);
            }
        }
        phrases.push_back({letters("klm")});
        expected.push_back(noTheme);
        QCOMPARE(findThemes(phrases).ofPhrase, expected);
    }

    void averageLinkageMatchesItsDefinition()
    {
        Matrix distances = randomMatrix(25, 25, 3);
        for (Index a = 0; a < 25; ++a)
            for (Index b = 0; b < a; ++b)
                distances(a, b) = distances(b, a) = std::abs(distances(a, b));
        const Dendrogram tree{averageLinkage(distances)};
        for (std::size_t i = 0; const double height : slowHeights(distances))
            QVERIFY(std::abs(tree.joins[i++].height - height) < 1e-5);
        const std::vector<int> order = tree.leafOrder();
        QCOMPARE(QSet(order.begin(), order.end()).size(), 25);
    }

    void theBootstrapSupportsRealGroupsOnly()
    {
        Matrix similarities = randomMatrix(16, 16, 5);
        for (Index a = 0; a < 16; ++a)
            for (Index b = 0; b < 16; ++b)
                similarities(a, b) = 0.05F * similarities(a, b) + (a % 2 == b % 2 ? 0.8F : 0.2F);
        const Dendrogram tree = bootstrappedDendrogram(similarities, 200, 1);
        QCOMPARE(tree.joins[12].support, 1.0);
        QCOMPARE(tree.joins[13].support, 1.0);
        QVERIFY(tree.joins[9].support < 0.7);
        QVERIFY(tree.copheneticCorrelation > 0.95);
        const std::vector<int> order = tree.leafOrder();
        QVERIFY(std::all_of(order.begin(), order.begin() + 8, [&](int leaf) { return leaf % 2 == order[0] % 2; }));

        setThreadLimit(1);
        QCOMPARE(bootstrappedDendrogram(similarities, 200, 1).joins[9].support, tree.joins[9].support);
        setThreadLimit(0);
        QCOMPARE(bootstrappedDendrogram(Matrix(4, 4, 1), 20, 1).joins[0].support, 0.0);
    }
};

REFRAIN_TEST(SongMathsTest)
#include "SongMathsTest.moc"
