#include "core/motifs/MatrixProfile.h"
#include "core/base/Parallel.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class MatrixProfileTest : public QObject {
    Q_OBJECT

    static double plainDistance(const Matrix& a, Index i, const Matrix& b, Index j, Index window)
    {
        double sum = 0;
        for (Index k = 0; k < window * a.cols(); ++k) {
            const double difference = double(a.data()[i * a.cols() + k]) - b.data()[j * b.cols() + k];
            sum += difference * difference;
        }
        return sum;
    }

    /// A self-join where `other` is null. `stride` checks only some windows of a long series.
    static void compareWithBruteForce(const Matrix& frames, const Matrix* other, Index window, Index stride = 1)
    {
        const Matrix& target = other ? *other : frames;
        std::vector<std::pair<double, Index>> expected;
        for (Index i = 0; i + window <= frames.rows(); i += stride) {
            std::pair<double, Index> best{INFINITY, noNeighbour};
            for (Index j = 0; j + window <= target.rows(); ++j)
                if (other || std::abs(i - j) > std::lround(static_cast<double>(window) / 2))
                    best = std::min(best, {plainDistance(frames, i, target, j, window), j});
            expected.push_back(best);
        }
        onEveryInstructionSet([&] {
            const MatrixProfile profile = other ? join(frames, target, window) : selfJoin(frames, window);
            QCOMPARE(profile.size(), std::max<Index>(frames.rows() - window + 1, 0));
            for (Index i = 0; i < profile.size(); i += stride) {
                const auto [distance, neighbour] = expected[i / stride];
                const double found = profile.distances[i];
                QVERIFY2(found == distance || std::abs(found - distance) < 1e-5 * distance,
                         qPrintable(QString::number(i)));
                // Only rounding may choose another neighbour.
                if (profile.neighbours[i] != neighbour) {
                    QVERIFY(distance > 0 && neighbour != noNeighbour);
                    QVERIFY(plainDistance(frames, i, target, profile.neighbours[i], window) < distance * (1 + 1e-5));
                }
            }
        });
    }

    static void fillRows(Matrix& frames, Index first, Index count, float value)
    {
        std::fill_n(frames.row(first).data(), count * frames.cols(), value);
    }

private Q_SLOTS:
    void selfJoinsMatchBruteForce()
    {
        for (const auto [frames, features, window] :
             {std::array<Index, 3>{40, 1, 1}, {100, 3, 2}, {333, 12, 17}, {700, 5, 50}, {301, 2, 150}})
            compareWithBruteForce(randomMatrix(frames, features, 1), nullptr, window);
    }

    void joinsMatchBruteForce()
    {
        for (const auto [frames, otherFrames, window] :
             {std::array<Index, 3>{600, 20, 20}, {20, 600, 20}, {300, 411, 9}, {1, 1, 1}}) {
            const Matrix other = randomMatrix(otherFrames, 7, 2);
            compareWithBruteForce(randomMatrix(frames, 7, 3), &other, window);
        }
    }

    void seriesOfSeveralTilesMatchBruteForce()
    {
        const Matrix other = randomMatrix(8500, 2, 5);
        compareWithBruteForce(randomMatrix(9000, 2, 4), nullptr, 6, 23);
        compareWithBruteForce(randomMatrix(9000, 2, 4), &other, 6, 23);
    }

    void silenceAndConstantStretchesTieTowardsTheEarliest()
    {
        compareWithBruteForce(Matrix(700, 3), nullptr, 10);
        Matrix frames = randomMatrix(900, 3, 6);
        fillRows(frames, 50, 100, 0), fillRows(frames, 300, 80, 2.5F);
        fillRows(frames, 500, 150, 0), fillRows(frames, 800, 60, 2.5F);
        compareWithBruteForce(frames, nullptr, 12);
        compareWithBruteForce(frames, &frames, 12);
    }

    void aLoudClickLeavesNoTraceInTheQuietAfterIt()
    {
        Matrix frames = randomMatrix(600, 4, 7);
        for (float& value : frames.values())
            value *= 1e-5F;
        fillRows(frames, 30, 2, 1e6F);
        compareWithBruteForce(frames, nullptr, 40);
    }

    void shortInputHasNoWindowsOrNoNeighbours()
    {
        const Matrix tooShort = randomMatrix(9, 2, 8), longer = randomMatrix(18, 2, 9);
        compareWithBruteForce(tooShort, nullptr, 10);
        compareWithBruteForce(tooShort, &longer, 10);
        compareWithBruteForce(longer, &tooShort, 10);
        compareWithBruteForce(longer, nullptr, 10);
        QCOMPARE(selfJoin(longer, 10).neighbours[4], noNeighbour);
        QCOMPARE(selfJoin(Matrix(), 10).size(), 0);
    }

    void threadsDoNotChangeTheResult()
    {
        const Matrix frames = randomMatrix(3000, 4, 10);
        const MatrixProfile many = selfJoin(frames, 30);
        setThreadLimit(1);
        const MatrixProfile one = selfJoin(frames, 30);
        setThreadLimit(0);
        QVERIFY(one.distances == many.distances && one.neighbours == many.neighbours);
    }

    void anUnfinishedProfileOnlyFallsAndCanBeCancelled()
    {
        const Matrix frames = randomMatrix(3000, 4, 11);
        const MatrixProfile finished = selfJoin(frames, 30);
        const Task task;
        std::vector<MatrixProfile> seen;
        const auto stopAtThird = [&](const MatrixProfile& profile) {
            seen.push_back(profile);
            if (seen.size() == 3)
                task.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, selfJoin(frames, 30, task, stopAtThird));
        QCOMPARE(seen.size(), 3U);
        QVERIFY(seen[0].distances != finished.distances);
        QVERIFY(std::ranges::equal(seen[0].distances, seen[2].distances, std::greater_equal()));
        QVERIFY(std::ranges::equal(seen[2].distances, finished.distances, std::greater_equal()));
    }
};

REFRAIN_TEST(MatrixProfileTest)
#include "MatrixProfileTest.moc"
