#include "core/topics/Sampler.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <bit>
#include <numeric>

namespace refrain {
namespace {

std::vector<std::uint8_t> randomTopics(Index words, Index topicCount, std::uint64_t seed)
{
    Random random(seed);
    std::vector<std::uint8_t> topics(words);
    for (std::uint8_t& topic : topics)
        topic = static_cast<std::uint8_t>(random.below(topicCount));
    return topics;
}

/// Returns the number of shards. Each copies and merges the word counts every sweep, so it needs enough words to pay.
Index shardCount(const Documents& documents)
{
    constexpr Index maxShards = 16;
    const Index minWords = std::max<Index>(50'000, 20 * documents.vocabularySize);
    const Index wanted =
        std::clamp<Index>(std::ssize(documents.words) / minWords, 1, std::max<Index>(documents.count(), 1));
    return static_cast<Index>(std::bit_floor(static_cast<std::size_t>(std::min(wanted, maxShards))));
}

void sumColumns(const Matrix& counts, Matrix& totals)
{
    float* const sums = totals.data();
    std::fill_n(sums, counts.cols(), 0.F);
    for (Index r = 0; r < counts.rows(); ++r)
        std::transform(sums, sums + counts.cols(), counts.row(r).begin(), sums, std::plus());
}

} // namespace

TopicCounts::TopicCounts(const Documents& corpus, std::span<const std::uint8_t> topics, Index width)
    : words(corpus.vocabularySize, width), documents(corpus.count(), width), totals(1, width)
{
    parallelFor(2, [&](Index job) {
        if (job == 0) {
            for (std::size_t i = 0; i < topics.size(); ++i)
                ++words(corpus.words[i], topics[i]);
            sumColumns(words, totals);
            return;
        }
        // Runs of one topic are common, and repeated increments have less latency on an integer than on a float.
        std::vector<int> tally(width);
        for (Index d = 0; d < corpus.count(); ++d) {
            std::fill(tally.begin(), tally.end(), 0);
            for (Index i = corpus.wordStarts[d], end = corpus.wordStarts[d + 1]; i < end; ++i)
                ++tally[topics[i]];
            std::copy(tally.begin(), tally.end(), documents.row(d).begin());
        }
    });
}

Sampler::Sampler(const Documents& documents, Index topicCount, float alpha, float beta, Index radius,
                 std::uint64_t seed, const Matrix* trainedWordCounts)
    : documents_(documents), beta_(beta), radius_(radius), seed_(seed), learning_(!trainedWordCounts),
      priors_(paddedTopics(topicCount), 0.F), topics_(randomTopics(std::ssize(documents.words), topicCount, seed)),
      counts_(documents, topics_, paddedTopics(topicCount)), shards_(shardCount(documents))
{
    std::fill_n(priors_.begin(), topicCount, alpha);
    if (trainedWordCounts) {
        for (Index w = 0; w < documents.vocabularySize; ++w)
            counts_.words.setRow(w, trainedWordCounts->row(w));
        sumColumns(counts_.words, counts_.totals);
    }
    for (Index s = 0; s < std::ssize(shards_); ++s) {
        shards_[s].firstDocument = s * documents.count() / std::ssize(shards_);
        shards_[s].endDocument = (s + 1) * documents.count() / std::ssize(shards_);
        shards_[s].outsideCounts = Matrix(2 * radius, std::ssize(priors_));
    }
}

GibbsPass Sampler::passFor(Shard& shard)
{
    shard.wordCounts = counts_.words;
    shard.topicCounts = counts_.totals;
    return {.documents = &documents_,
            .firstDocument = shard.firstDocument,
            .endDocument = shard.endDocument,
            .radius = radius_,
            .width = std::ssize(priors_),
            .beta = beta_,
            .priors = priors_.data(),
            .learning = learning_,
            .topics = topics_.data(),
            .wordCounts = shard.wordCounts.data(),
            .topicCounts = shard.topicCounts.data(),
            .documentCounts = counts_.documents.data(),
            .outsideCounts = shard.outsideCounts.data()};
}

void Sampler::shareBorders()
{
    for (Shard& shard : shards_) {
        for (Index r = 0; r < 2 * radius_; ++r) {
            const Index document = (r < radius_ ? shard.firstDocument : shard.endDocument) + r - radius_;
            if (document >= 0 && document < documents_.count())
                shard.outsideCounts.setRow(r, counts_.documents.row(document));
        }
    }
}

void Sampler::mergeShards()
{
    for (Matrix Shard::*part : {&Shard::wordCounts, &Shard::topicCounts}) {
        Matrix& before = part == &Shard::wordCounts ? counts_.words : counts_.totals;
        const std::span<float> merged = (shards_.front().*part).values();
        for (const Shard& shard : std::span(shards_).subspan(1))
            for (std::size_t i = 0; i < merged.size(); ++i)
                merged[i] += (shard.*part).data()[i] - before.data()[i];
        std::swap(before, shards_.front().*part);
    }
}

void Sampler::sweep(const Task& task)
{
    const std::uint64_t seed = Random(seed_, ++sweeps_).next();
    shareBorders();
    parallelFor(std::ssize(shards_), task.silent(), [&](Index s) { drawTopics(passFor(shards_[s]), seed); });
    mergeShards();
    if (learning_ && !documents_.units.empty()) {
        keepToUnits(topics_);
        counts_ = TopicCounts(documents_, topics_, std::ssize(priors_));
    }
}

std::vector<std::uint8_t> Sampler::likeliest()
{
    std::vector<std::uint8_t> topics(topics_.size());
    shareBorders();
    parallelFor(std::ssize(shards_), [&](Index s) { likeliestTopics(passFor(shards_[s]), topics.data()); });
    keepToUnits(topics);
    return topics;
}

void Sampler::keepToUnits(std::vector<std::uint8_t>& topics) const
{
    if (documents_.units.empty())
        return;
    const Index silence = commonestWord();
    std::vector<Index> votes;
    for (const auto& [begin, end, type] : documents_.units) {
        votes.assign(priors_.size(), 0);
        for (Index i = begin; i < end; ++i)
            votes[topics[i]] += documents_.words[i] == silence ? 0 : 1;
        const auto winner = static_cast<std::uint8_t>(std::ranges::max_element(votes) - votes.begin());
        for (Index i = begin; i < end; ++i)
            topics[i] = documents_.words[i] == silence ? topics[i] : winner;
    }
}

Index Sampler::commonestWord() const
{
    std::vector<float> uses(documents_.vocabularySize);
    for (Index word = 0; word < std::ssize(uses); ++word)
        uses[word] = std::accumulate(counts_.words.row(word).begin(), counts_.words.row(word).end(), 0.F);
    return std::ranges::max_element(uses) - uses.begin();
}

void Sampler::isolateCommonestWord(Index topicCount)
{
    const Index commonest = commonestWord();
    topics_ = randomTopics(std::ssize(topics_), topicCount - 1, seed_);
    for (std::uint8_t& topic : topics_)
        topic = documents_.units.empty() ? topic + 1 : 0;
    for (const auto& [begin, end, type] : documents_.units)
        std::fill(topics_.begin() + begin, topics_.begin() + end, 1 + type % (topicCount - 1));
    for (std::size_t i = 0; i < topics_.size(); ++i)
        topics_[i] = documents_.words[i] == commonest ? 0 : topics_[i];
    counts_ = TopicCounts(documents_, topics_, std::ssize(priors_));
}

void Sampler::reassign(std::span<const Index> into)
{
    for (std::uint8_t& topic : topics_)
        topic = static_cast<std::uint8_t>(into[topic]);
    counts_ = TopicCounts(documents_, topics_, std::ssize(priors_));
}

} // namespace refrain
