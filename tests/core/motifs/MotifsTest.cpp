#include "core/motifs/Motifs.h"
#include "core/motifs/Search.h"
#include "core/motifs/SelfSimilarity.h"
#include "core/motifs/Windows.h"
#include "tests/support/Support.h"

#include <set>

using namespace refrain;
using namespace refrain::test;

class MotifsTest : public QObject {
    Q_OBJECT

    static constexpr Index window = 20, features = 32;

    static void plant(Matrix& frames, std::uint64_t call, Index at, float level = 10)
    {
        const Matrix shape = randomMatrix(window, features, call), jitter = randomMatrix(window, features, at);
        for (Index k = 0; k < window * features; ++k)
            frames.data()[at * features + k] = level * std::max(shape.data()[k] - 1 + jitter.data()[k] / 20, 0.F);
    }

    /// Silence, with one call four times, a fainter one twice, and a third once.
    static Matrix song()
    {
        Matrix frames(1000, features);
        for (const Index at : {100, 300, 520, 900})
            plant(frames, 1, at);
        for (const Index at : {200, 700})
            plant(frames, 2, at, 4);
        plant(frames, 3, 400);
        return frames;
    }

    static std::set<Index> startsOf(const Motif& motif)
    {
        std::set<Index> starts;
        for (const Occurrence& occurrence : motif)
            starts.insert((occurrence.window + 5) / 10 * 10);
        return starts;
    }

private Q_SLOTS:
    void motifsAreTheRepeatedSoundsWithAllTheirOccurrences()
    {
        const Matrix frames = song();
        const MatrixProfile profile = selfJoin(frames, window);
        const DistanceScale scale(frames, window, 1);
        const std::vector<Motif> motifs = findMotifs(frames, window, profile, scale, 5);
        QCOMPARE(motifs.size(), 2U);
        QCOMPARE(startsOf(motifs[0]), (std::set<Index>{100, 300, 520, 900}));
        QCOMPARE(startsOf(motifs[1]), (std::set<Index>{200, 700}));
        QCOMPARE(findDiscords(window, profile, scale, 1).at(0).window, 400);
        QVERIFY(std::abs(findDiscords(window, profile, scale, 1, {{400}}).at(0).window - 400) >= window);
    }

    void plainDistancesMakeSilenceTheMotif()
    {
        const Matrix frames = song();
        const Motif motif = findMotifs(frames, window, selfJoin(frames, window), {}, 1).at(0);
        QCOMPARE(windowEnergies(frames, window)[motif[0].window], 0.F);
    }

    void silenceHasNoMotifDiscordOrCall()
    {
        const Matrix frames(200, features);
        const MatrixProfile profile = selfJoin(frames, window);
        const DistanceScale relative(frames, window, 1);
        QVERIFY(findMotifs(frames, window, profile, relative, 3).empty());
        QVERIFY(findDiscords(window, profile, relative, 3).empty());
        QCOMPARE(callScores(window, profile, relative), std::vector<float>(frames.rows()));
        QCOMPARE(callScores(window, profile, {}), std::vector<float>(frames.rows()));
    }

    void callsRepeatOrOnAPlainScaleStandOut()
    {
        const Matrix frames = song();
        const MatrixProfile profile = selfJoin(frames, window);
        const std::vector<float> relative = callScores(window, profile, {frames, window, 1}),
                                 plain = callScores(window, profile, {});
        QVERIFY(relative[310] > callThreshold && relative[600] < callThreshold);
        QVERIFY(plain[410] > callThreshold && plain[600] < callThreshold);
    }

    void searchFindsTheExampleAtAnyLevelButNotItself()
    {
        Matrix frames = song();
        plant(frames, 1, 800, 4);
        const std::vector<WindowMatch> matches = bestWindows(frames.middleRows(300, window), frames, 5, 300);
        QCOMPARE(matches.size(), 5U);
        const std::set<Index> best{matches[0].window, matches[1].window, matches[2].window, matches[3].window};
        QCOMPARE(best, (std::set<Index>{100, 520, 800, 900}));
        QVERIFY(matches[3].similarity > 0.95 && matches[4].similarity < 0.3);
        QVERIFY(bestWindows(frames.middleRows(0, window), frames, 5).empty());
        QVERIFY(bestWindows(frames.middleRows(300, window), frames.middleRows(300, 5), 5).empty());
    }

    void selfSimilarityIsHighWhereASoundMeetsItsLike()
    {
        const SelfSimilarity similarity = selfSimilarity(song(), window, true, 250);
        QCOMPARE(similarity.framesPerCell, 4);
        const auto at = [&](Index a, Index b) { return similarity.cells((a + 10) / 4, (b + 10) / 4); };
        QVERIFY(at(100, 900) > 0.9 && at(900, 100) == at(100, 900));
        QVERIFY(at(100, 400) < 0.6);
        QCOMPARE(at(600, 620), 0.F);
    }
};

REFRAIN_TEST(MotifsTest)
#include "MotifsTest.moc"
