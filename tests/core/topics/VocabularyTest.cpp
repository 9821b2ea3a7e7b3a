#include "core/topics/Vocabulary.h"
#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "tests/support/Support.h"

#include <set>

using namespace refrain;
using namespace refrain::test;

class VocabularyTest : public QObject {
    Q_OBJECT

    /// Frame i is centre i % 12, far from the origin, plus noise of deviation 0.1 in each of 20 bins.
    static Matrix clusteredFrames(Index count, std::uint64_t seed)
    {
        const Matrix centres = randomMatrix(12, 20, 1);
        Matrix frames = randomMatrix(count, 20, seed);
        for (Index i = 0; i < count; ++i)
            for (Index c = 0; c < 20; ++c)
                frames(i, c) = 50 + 10 * centres(i % 12, c) + 0.1F * frames(i, c);
        return frames;
    }

private Q_SLOTS:
    void findsPlantedWordsAcrossFiles()
    {
        const Matrix first = clusteredFrames(9000, 2), second = clusteredFrames(6000, 3);
        const auto vocabulary = Vocabulary::train(std::array{first.view(), second.view()}, {.size = 12});
        const auto [words, squaredError] = vocabulary.quantise(second);
        QCOMPARE(std::set(words.begin(), words.end()).size(), 12U);
        for (std::size_t i = 12; i < words.size(); ++i)
            QCOMPARE(words[i], words[i - 12]);
        QVERIFY(std::abs(squaredError / 6000 - 20 * 0.01) < 0.01);
    }

    void aFrameGetsItsNearestWordOverAllBins()
    {
        const Matrix frames = clusteredFrames(2000, 4);
        const auto vocabulary = Vocabulary::train(std::array{frames.view()}, {.size = 40});
        QVERIFY(vocabulary.centroids.cols() < frames.cols());
        const Matrix full = vocabulary.wordFrames();
        const auto [words, squaredError] = vocabulary.quantise(frames);
        double least = 0;
        for (Index i = 0; i < frames.rows(); ++i) {
            float nearest = INFINITY;
            for (Index w = 0; w < full.rows(); ++w)
                nearest = std::min(nearest, squaredDistance(frames.row(i), full.row(w)));
            least += nearest;
        }
        QVERIFY(std::abs(squaredError / least - 1) < 1e-4);
    }

    void identicalFramesStillGiveAVocabulary()
    {
        const Matrix frames(50, 4, 3);
        const auto quantised = Vocabulary::train(std::array{frames.view()}, {.size = 5}).quantise(frames);
        QCOMPARE(quantised.squaredError, 0.0);
    }

    void threadsDoNotChangeTheResult()
    {
        const Matrix frames = randomMatrix(12000, 8, 5);
        const auto train = [&](int threads) {
            setThreadLimit(threads);
            return Vocabulary::train(std::array{frames.view()}, {.size = 50, .seed = 9}).centroids;
        };
        const Matrix alone = train(1);
        QVERIFY(alone == train(0));
    }

    void theElbowIsWhereTheCurveTurns()
    {
        QCOMPARE(elbowIndex(std::array{1.0, 2.0, 3.0, 4.0, 5.0}, std::array{10.0, 6.0, 2.0, 1.5, 1.0}), 2);
    }
};

REFRAIN_TEST(VocabularyTest)
#include "VocabularyTest.moc"
