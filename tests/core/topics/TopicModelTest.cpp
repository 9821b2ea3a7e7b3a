#include "core/topics/TopicModel.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/topics/MixtureClassifier.h"
#include "tests/support/Support.h"

#include <set>

using namespace refrain;
using namespace refrain::test;

class TopicModelTest : public QObject {
    Q_OBJECT

    /// Runs of 10 documents take turns between `topics` planted topics, each with 20 words of its own.
    static Documents planted(Index topics, Index count, std::uint64_t seed)
    {
        Random random(seed);
        Words words;
        for (Index i = 0; i < count * 32; ++i)
            words.push_back(static_cast<std::int32_t>(i / 320 % topics * 20 + random.below(20)));
        Documents documents{.vocabularySize = topics * 20};
        documents.addFile(words, 32);
        return documents;
    }

    static Index dominant(const Matrix& mixtures, Index row)
    {
        return std::max_element(mixtures.row(row).begin(), mixtures.row(row).end()) - mixtures.row(row).begin();
    }

private Q_SLOTS:
    void documentsNeverCrossFiles()
    {
        Documents documents;
        documents.addFile(Words(70), 32);
        documents.addFile(Words(32), 32);
        QCOMPARE(documents.wordStarts, (std::vector<Index>{0, 32, 64, 70, 102}));
        QCOMPARE(documents.fileStarts, (std::vector<Index>{0, 3, 4}));
    }

    void recoversPlantedTopicsAndRecognisesThemInNewDocuments()
    {
        const TrainedTopics trained = trainTopics(planted(3, 300, 1), {.topics = 3});
        const Matrix inferred = trained.model.infer(planted(3, 60, 2));
        QCOMPARE((std::set{dominant(inferred, 5), dominant(inferred, 15), dominant(inferred, 25)}).size(), 3U);
        for (Index d = 0; d < 60; ++d)
            QVERIFY(inferred(d, dominant(trained.mixtures, d)) > 0.95);
        QVERIFY(std::abs(trained.model.curve.back().perplexity - 20) < 0.5); // A choice among 20 words.
        QVERIFY(trained.model.curve.front().perplexity > 30);
    }

    void perplexityIsTheMeanOverDocuments()
    {
        Documents documents{.vocabularySize = 2};
        documents.addFile(Words{0, 0, 1}, 2);
        TopicModel model{.settings = {.beta = 1}, .wordCounts = Matrix(2, 2)};
        model.wordCounts(0, 0) = 2; // P(w | topic 0) = (3/4, 1/4), and topic 1 is even.
        Matrix mixtures(2, 2, 0.5);
        mixtures.setRow(0, std::array{1.F, 0.F});
        onEveryInstructionSet(
            [&] { QVERIFY(std::abs(model.perplexity(documents, mixtures) - (4. / 3 + 8. / 3) / 2) < 1e-5); });
    }

    void heldOutWordsPreferTheTrueNumberOfTopics()
    {
        const HeldOutSplit split = holdOutWords(planted(4, 400, 3), 0.25, 0);
        QCOMPARE(split.heldOut.words.size(), 400U * 8);
        const auto score = [&](Index topics) {
            const TrainedTopics trained = trainTopics(split.training, {.topics = topics, .radius = 0});
            return trained.model.perplexity(split.heldOut, trained.mixtures);
        };
        QVERIFY(score(4) < 0.8 * score(2));
    }

    void theRestaurantFindsHowManyTopicsThereAre()
    {
        for (const Index topics : {3, 8}) {
            const TrainedTopics trained = trainTopics(planted(topics, 800, 4), {.topics = 40, .gamma = 0.001F});
            QCOMPARE(trained.model.topicCount(), topics);
            QCOMPARE(trained.mixtures.cols(), topics);
        }
    }

    void threadsDoNotChangeTheResult()
    {
        const Documents documents = planted(5, 5000, 5);
        const auto train = [&](int threads) {
            setThreadLimit(threads);
            return trainTopics(documents, {.sweeps = 10, .seed = 7}).mixtures;
        };
        const Matrix alone = train(1);
        QVERIFY(alone == train(0));
    }

    void bayesWeighsLikelihoodAgainstHowCommonAClassIs()
    {
        Matrix mixtures(40, 3);
        std::vector<int> classes(40);
        for (Index d = 0; d < 40; ++d) {
            classes[d] = d < 30 ? 0 : 1;
            mixtures(d, classes[d]) = mixtures(d, 2) = 0.5;
        }
        Matrix queries(2, 3);
        queries(0, 1) = queries(1, 2) = 1;
        const Matrix posteriors = MixtureClassifier::train(mixtures, classes, 2).posteriors(queries);
        QVERIFY(posteriors(0, 1) > 0.99);
        QVERIFY(std::abs(posteriors(1, 0) - 0.75) < 0.01); // The shared topic says nothing, so the prior stands.
    }
};

REFRAIN_TEST(TopicModelTest)
#include "TopicModelTest.moc"
