#include "core/base/EditDistance.h"
#include "core/base/Random.h"
#include "core/learn/ClusterScores.h"
#include "tests/support/Support.h"

#include <numeric>

using namespace refrain;

class ScoresTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<int>;

    static Ids randomIds(Random& random, Index count, Index kinds)
    {
        Ids ids(count);
        for (int& id : ids)
            id = static_cast<int>(random.below(kinds));
        return ids;
    }

    static Index agreedItems(const Contingency& table, const Ids& partners)
    {
        Index agreed = 0;
        for (const Contingency::Cell& cell : table.cells)
            agreed += partners[cell.a] == cell.b ? cell.count : 0;
        return agreed;
    }

    static Index plainEditDistance(const Ids& a, const Ids& b)
    {
        std::vector<Index> row(b.size() + 1);
        std::iota(row.begin(), row.end(), 0);
        for (const int id : a) {
            Index diagonal = row[0]++;
            for (std::size_t j = 1; j < row.size(); ++j)
                diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (id != b[j - 1])}));
        }
        return row.back();
    }

private Q_SLOTS:
    void agreesWithScikitLearn()
    {
        const Contingency table(Ids{0, 0, 0, 1, 1, 1}, Ids{0, 0, 1, 1, 2, 2});
        QVERIFY(std::abs(adjustedMutualInformation(table) - 0.298792458) < 1e-9);
        QCOMPARE(adjustedRandIndex(table), 8.0 / 33);
        QCOMPARE(vMeasure(table).homogeneity, 2.0 / 3);
        QVERIFY(std::abs(vMeasure(table).harmonicMean - 0.515803743) < 1e-9);
        QCOMPARE(bestMatching(table), Ids({0, 2}));
        QCOMPARE(cohensKappa(table, bestMatching(table)), 0.5); // 4 of 6 agree, and 2 would by chance.
    }

    void isDefinedForOneGroupAndForSingleItems()
    {
        const Ids together{3, 3, 3}, apart{0, 1, 2};
        for (const Ids& ids : {together, apart}) {
            const Contingency same(ids, ids);
            QCOMPARE(adjustedMutualInformation(same), 1);
            QCOMPARE(adjustedRandIndex(same), 1);
            QCOMPARE(cohensKappa(same, bestMatching(same)), 1);
        }
        QCOMPARE(adjustedMutualInformation({together, apart}), 0);
        QCOMPARE(adjustedRandIndex({together, apart}), 0);
    }

    void chanceScoresZeroWithManyNames()
    {
        Random random(1);
        const Contingency table(randomIds(random, 100'000, 5000), randomIds(random, 100'000, 3000));
        QVERIFY(vMeasure(table).harmonicMean > 0.5);
        QVERIFY(std::abs(adjustedMutualInformation(table)) < 0.001);
    }

    void noPermutationBeatsTheMatching()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const Index items = 1 + random.below(60);
            const Contingency table(randomIds(random, items, 1 + random.below(6)),
                                    randomIds(random, items, 1 + random.below(6)));
            Ids permutation{0, 1, 2, 3, 4, 5}, partners = bestMatching(table);
            Index best = 0;
            do
                best = std::max(best, agreedItems(table, permutation));
            while (std::ranges::next_permutation(permutation).found);
            QCOMPARE(agreedItems(table, partners), best);
            std::erase(partners, noPartner);
            QCOMPARE(QSet<int>(partners.begin(), partners.end()).size(), std::ssize(partners));
        }
    }

    void editDistanceIsThePlainOne()
    {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            const Ids a = randomIds(random, random.below(round < 40 ? 140 : 2000), 2 + random.below(9));
            Ids b = a; // A shift leads the best path far from the diagonal.
            std::rotate(b.begin(), b.begin() + random.below(std::ssize(b) / 3 + 1), b.end());
            for (Index edits = random.below(40); edits > 0; --edits)
                b.insert(b.begin() + random.below(std::ssize(b)), 1);
            if (round % 3 == 0)
                b = randomIds(random, random.below(1000), 4);
            QCOMPARE(editDistance(a, b), plainEditDistance(a, b));
            QCOMPARE(editDistance(b, a), plainEditDistance(a, b));
        }
    }
};

REFRAIN_TEST(ScoresTest)
#include "ScoresTest.moc"
