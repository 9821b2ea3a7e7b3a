#include "core/topics/Sampler.h"
#include "core/base/Random.h"
#include "tests/support/Support.h"

#include <numeric>

using namespace refrain;
using namespace refrain::test;

/// The vectorised kernel against the method's formula, counted afresh for each word.
class SamplerTest : public QObject {
    Q_OBJECT

    struct State {
        static constexpr float alpha = 0.3F, beta = 0.2F;
        Index topicCount;
        Index radius;
        Documents documents{.vocabularySize = 6};
        std::vector<std::uint8_t> topics;

        State(Index topicsWanted, Index radiusWanted) : topicCount(topicsWanted), radius(radiusWanted)
        {
            Random random(3);
            for (const Index length : {23, 1, 30}) {
                Words words(length);
                for (std::int32_t& word : words) {
                    word = static_cast<std::int32_t>(random.below(6));
                    topics.push_back(static_cast<std::uint8_t>(random.below(topicCount)));
                }
                documents.addFile(words, 4);
            }
        }

        static Index partOf(const std::vector<Index>& starts, Index item)
        {
            return std::upper_bound(starts.begin(), starts.end(), item) - starts.begin() - 1;
        }

        std::vector<double> probabilities(Index word) const
        {
            const Index document = partOf(documents.wordStarts, word);
            std::vector<double> weights(topicCount);
            for (Index k = 0; k < topicCount; ++k) {
                double same = 0, all = 0, nearby = 0;
                for (Index i = 0; i < std::ssize(topics); ++i) {
                    if (i == word || topics[i] != k)
                        continue;
                    const Index other = partOf(documents.wordStarts, i);
                    ++all;
                    same += documents.words[i] == documents.words[word];
                    nearby += std::abs(other - document) <= radius &&
                              partOf(documents.fileStarts, other) == partOf(documents.fileStarts, document);
                }
                weights[k] = (same + beta) / (all + 6 * beta) * (nearby + alpha);
            }
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            for (double& weight : weights)
                weight /= total;
            return weights;
        }

        /// Runs `use` on a pass over documents [first, end), and checks that it leaves the counts true.
        void pass(Index first, Index end, const std::function<void(const GibbsPass&)>& use)
        {
            const Index width = paddedTopics(topicCount);
            TopicCounts counts(documents, topics, width);
            Matrix priors(1, width), outside(2 * radius, width);
            std::fill_n(priors.data(), topicCount, alpha);
            for (Index r = 0; r < 2 * radius; ++r)
                if (const Index d = (r < radius ? first : end) + r - radius; d >= 0 && d < documents.count())
                    outside.setRow(r, counts.documents.row(d));
            use({&documents, first, end, radius, width, beta, priors.data(), true, topics.data(), counts.words.data(),
                 counts.totals.data(), counts.documents.data(), outside.data()});
            const TopicCounts recounted(documents, topics, width);
            QVERIFY(counts.words == recounted.words && counts.documents == recounted.documents &&
                    counts.totals == recounted.totals);
        }
    };

private Q_SLOTS:
    void likeliestTopicsFollowTheFormula()
    {
        onEveryInstructionSet([] {
            for (const auto& [topicCount, radius] : {std::pair(3, 0), {10, 2}, {30, 1}, {40, 9}}) {
                State state(topicCount, radius);
                std::vector<std::uint8_t> likeliest(state.topics.size());
                for (const auto& [first, end] : {std::pair<Index, Index>(0, 3), {3, state.documents.count()}})
                    state.pass(first, end, [&](const GibbsPass& pass) { likeliestTopics(pass, likeliest.data()); });
                for (Index i = 0; i < std::ssize(likeliest); ++i) {
                    const std::vector<double> expected = state.probabilities(i);
                    QVERIFY(expected.at(likeliest[i]) > *std::max_element(expected.begin(), expected.end()) - 1e-6);
                }
            }
        });
    }

    /// The first word of a pass is drawn from the starting state, and the next from the state that it left.
    void drawsFollowTheFormula()
    {
        onEveryInstructionSet([] {
            constexpr int draws = 4000;
            for (const Index topicCount : {10, 30, 40}) {
                const State start(topicCount, 2);
                const Index word = start.documents.wordStarts[2];
                std::vector<double> surplus(2 * topicCount);
                for (int draw = 0; draw < draws; ++draw) {
                    State drawn = start, before = start;
                    drawn.pass(2, 4, [&](const GibbsPass& pass) { drawTopics(pass, Random(draw).next()); });
                    for (const Index step : {0, 1}) {
                        const std::vector<double> expected = before.probabilities(word + step);
                        for (Index k = 0; k < topicCount; ++k)
                            surplus[step * topicCount + k] += (drawn.topics[word + step] == k) - expected[k];
                        before.topics[word] = drawn.topics[word];
                    }
                }
                for (const double count : surplus)
                    QVERIFY2(std::abs(count) / draws < 0.025, qPrintable(QString::number(count / draws)));
            }
        });
    }

    void shardsKeepTheCountsTrue()
    {
        Random random(1);
        Words words(100'000);
        for (std::int32_t& word : words)
            word = static_cast<std::int32_t>(random.below(50));
        Documents documents{.vocabularySize = 50};
        documents.addFile(words, 32);
        Sampler sampler(documents, 7, 0.1F, 0.1F, 2, 0);
        sampler.sweep({});
        sampler.sweep({});
        const TopicCounts merged = sampler.counts();
        sampler.reassign(std::array<Index, 7>{0, 1, 2, 3, 4, 5, 6});
        QVERIFY(merged.words == sampler.counts().words && merged.totals == sampler.counts().totals);
        QVERIFY(merged.documents == sampler.counts().documents);
    }
};

REFRAIN_TEST(SamplerTest)
#include "SamplerTest.moc"
