#include "core/topics/GibbsKernel.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/topics/GibbsKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;

/// Writes uniform numbers in (0, 1] by hashing a counter with the lowbias32 mixer, in a loop that vectorises.
HWY_INLINE void fillUniform(std::uint64_t seed, Index firstWord, Index count, float* HWY_RESTRICT out)
{
    const auto start = static_cast<std::uint32_t>(seed + firstWord), key = static_cast<std::uint32_t>(seed >> 32);
    for (std::uint32_t i = 0; i < static_cast<std::uint32_t>(count); ++i) {
        std::uint32_t bits = (start + i) * 0x9e3779b9 ^ key;
        bits = (bits ^ (bits >> 16)) * 0x7feb352d;
        bits = (bits ^ (bits >> 15)) * 0x846ca68b;
        out[i] = static_cast<float>(static_cast<std::int32_t>((bits >> 8) + 1)) * 0x1p-24F;
    }
}

/// The topic weights for one document's words. `Width` is a constant for the common sizes, which unrolls the loops.
template <class Width>
class Weights {
public:
    Weights(const GibbsPass& pass, Width width)
        : pass_(pass), width_(width), self_(pass.learning ? 1 : 0),
          smoothing_(pass.beta * static_cast<float>(pass.documents->vocabularySize))
    {
        std::fill_n(allButOne_, 2 * maxTopics, 1.F);
        allButOne_[maxTopics] = 0;
    }

    /// Slides the window of neighbouring documents to `document`. Documents must be visited in order.
    HWY_INLINE void moveTo(Index document)
    {
        if (document >= fileEnd_) {
            const std::vector<Index>& files = pass_.documents->fileStarts;
            const auto next = std::upper_bound(files.begin(), files.end(), document);
            fileEnd_ = *next;
            low_ = high_ = std::max(next[-1], document - pass_.radius);
            std::fill_n(nearby_, static_cast<Index>(width_), 0.F);
        }
        for (; high_ < std::min(fileEnd_, document + pass_.radius + 1); ++high_)
            addDocument(high_, 1);
        for (; low_ < document - pass_.radius; ++low_)
            addDocument(low_, -1);
        for (Index k = 0; k < width_; k += hn::Lanes(Floats()))
            refresh(k);
    }

    HWY_INLINE float own(const float* counts, Index topic) const
    {
        return (counts[topic] - self_ + pass_.beta) * ownFactors_[topic];
    }

    HWY_INLINE float other(const float* counts, Index topic, Index k) const
    {
        return (counts[k] + pass_.beta) * factors_[k] * allButOne_[maxTopics - topic + k];
    }

    /// Returns the weights of all topics but the word's own, summed per SIMD lane.
    HWY_INLINE hn::Vec<Floats> others(const float* counts, Index topic) const
    {
        const Floats d;
        const float* mask = allButOne_ + maxTopics - topic;
        auto sums = hn::Zero(d);
        for (Index k = 0; k < width_; k += hn::Lanes(d)) {
            const auto smoothed = hn::Add(hn::Load(d, counts + k), hn::Set(d, pass_.beta));
            sums = hn::MulAdd(hn::Mul(smoothed, hn::LoadU(d, mask + k)), hn::Load(d, factors_ + k), sums);
        }
        return sums;
    }

    /// Returns the topic at which the other topics' cumulative weight reaches `draw`, finding its SIMD lane first.
    HWY_INLINE Index pick(const float* counts, Index topic, hn::Vec<Floats> laneSums, float draw) const
    {
        const Floats d;
        const Index lanes = hn::Lanes(d);
        HWY_ALIGN float sums[16], below[16];
        hn::Store(laneSums, d, sums);
        Index lane = 0;
        below[0] = 0;
        float running = 0;
        for (Index i = 1; i < lanes; ++i) {
            below[i] = running += sums[i - 1];
            lane += running <= draw;
        }
        running = below[lane];
        Index k = lane;
        for (Index step = 0; step + lanes < width_; step += lanes) {
            running += other(counts, topic, lane + step);
            k += running <= draw ? lanes : 0;
        }
        // Rounding can carry a draw past the last weight, onto a topic that cannot be drawn.
        return factors_[k] > 0 ? k : topic;
    }

    /// Moves a word between topics. It stores whole vectors, since a scalar store would stall the next word's loads.
    HWY_INLINE void move(float* counts, Index document, Index from, Index to)
    {
        const Floats d;
        const auto add = [&](float* values, hn::Vec<Floats> change)
                             HWY_ATTR { hn::Store(hn::Add(hn::Load(d, values), change), d, values); };
        const auto update = [&](Index k) HWY_ATTR {
            const auto change =
                hn::Sub(hn::LoadU(d, allButOne_ + maxTopics - from + k), hn::LoadU(d, allButOne_ + maxTopics - to + k));
            if (pass_.learning) {
                add(counts + k, change);
                add(pass_.topicCounts + k, change);
            }
            add(pass_.documentCounts + document * width_ + k, change);
            add(nearby_ + k, change);
            refresh(k);
        };
        const Index lanes = hn::Lanes(d), fromVector = from & -lanes, toVector = to & -lanes;
        if (width_ <= 32) { // Updating a few fixed vectors costs less than waiting for two addresses.
            for (Index k = 0; k < width_; k += lanes)
                update(k);
            return;
        }
        update(fromVector);
        if (toVector != fromVector)
            update(toVector);
    }

private:
    HWY_INLINE void addDocument(Index document, float sign)
    {
        const Index before = document - pass_.firstDocument, after = document - pass_.endDocument;
        const float* counts = pass_.documentCounts + document * width_;
        if (before < 0 || after >= 0)
            counts = pass_.outsideCounts + (pass_.radius + (before < 0 ? before : after)) * width_;
        for (Index k = 0; k < width_; ++k)
            nearby_[k] += sign * counts[k];
    }

    /// Recomputes the factors for one vector of topics, starting at k.
    HWY_INLINE void refresh(Index k)
    {
        const Floats d;
        const auto nearby = hn::Load(d, nearby_ + k), prior = hn::Load(d, pass_.priors + k);
        const auto total = hn::Load(d, pass_.topicCounts + k), smoothing = hn::Set(d, smoothing_);
        hn::Store(hn::Div(hn::Add(nearby, prior), hn::Add(total, smoothing)), d, factors_ + k);
        hn::Store(hn::Div(hn::Add(hn::Sub(nearby, hn::Set(d, 1)), prior),
                          hn::Add(hn::Sub(total, hn::Set(d, self_)), smoothing)),
                  d, ownFactors_ + k);
    }

    const GibbsPass pass_;
    const Width width_;
    const float self_; ///< What a word adds to the word counts.
    const float smoothing_;
    Index fileEnd_ = 0;
    Index low_ = 0; ///< nearby_ sums documents [low_, high_).
    Index high_ = 0;
    alignas(64) float nearby_[maxTopics] = {};
    alignas(64) float factors_[maxTopics] = {};    ///< The part of a weight that all words of the document share.
    alignas(64) float ownFactors_[maxTopics] = {}; ///< The same part, for a word that has the topic now.
    alignas(64) float allButOne_[2 * maxTopics] = {};
};

/// Draws each word's topic. Most words keep theirs, so that is tested first: it needs one sum and no store.
template <class Width>
void drawWithWidth(const GibbsPass& pass, Width width, std::uint64_t seed)
{
    constexpr Index block = 256;
    const std::int32_t* const words = pass.documents->words.data();
    const Index* const wordStarts = pass.documents->wordStarts.data();
    std::uint8_t* const topics = pass.topics;
    float* const wordCounts = pass.wordCounts;
    Weights weights(pass, width);
    float uniforms[block], odds[block];
    Index unused = 0;
    for (Index document = pass.firstDocument; document < pass.endDocument; ++document) {
        weights.moveTo(document);
        for (Index i = wordStarts[document], end = wordStarts[document + 1]; i < end; ++i) {
            if (HWY_UNLIKELY(unused == 0)) {
                fillUniform(seed, i, unused = block, uniforms);
                for (Index j = 0; j < block; ++j)
                    odds[j] = (1 - uniforms[j]) / uniforms[j];
            }
            const Index topic = topics[i];
            float* const counts = wordCounts + words[i] * width;
            const auto laneSums = weights.others(counts, topic);
            const float own = weights.own(counts, topic), others = hn::GetLane(hn::SumOfLanes(Floats(), laneSums));
            // This is uniform * (own + others) <= own, rearranged so that only a comparison waits for the sum.
            if (HWY_LIKELY(others <= own * odds[--unused]))
                continue;
            const Index next =
                weights.pick(counts, topic, laneSums, uniforms[unused] * others - (1 - uniforms[unused]) * own);
            weights.move(counts, document, topic, next);
            topics[i] = static_cast<std::uint8_t>(next);
        }
    }
}

void drawKernel(const GibbsPass& pass, std::uint64_t seed)
{
    if (pass.width == 16)
        drawWithWidth(pass, std::integral_constant<Index, 16>(), seed);
    else if (pass.width == 32)
        drawWithWidth(pass, std::integral_constant<Index, 32>(), seed);
    else
        drawWithWidth(pass, pass.width, seed);
}

void likeliestKernel(const GibbsPass& pass, std::uint8_t* out)
{
    Weights weights(pass, pass.width);
    for (Index document = pass.firstDocument; document < pass.endDocument; ++document) {
        weights.moveTo(document);
        const Index end = pass.documents->wordStarts[document + 1];
        for (Index i = pass.documents->wordStarts[document]; i < end; ++i) {
            const Index topic = pass.topics[i];
            const float* counts = pass.wordCounts + pass.documents->words[i] * pass.width;
            float best = weights.own(counts, topic);
            Index likeliest = topic;
            if (!hn::AllTrue(Floats(), hn::Le(weights.others(counts, topic), hn::Set(Floats(), best)))) {
                for (Index k = 0; k < pass.width; ++k) {
                    const float weight = weights.other(counts, topic, k);
                    likeliest = weight > best ? k : likeliest;
                    best = std::max(best, weight);
                }
            }
            out[i] = static_cast<std::uint8_t>(likeliest);
        }
    }
}

double likelihoodKernel(std::span<const std::int32_t> words, const float* mixture, const float* wordGivenTopic,
                        Index width)
{
    const Floats d;
    double sum = 0, product = 1; // A logarithm is taken only when the product is about to underflow.
    for (const std::int32_t word : words) {
        auto terms = hn::Zero(d);
        for (Index k = 0; k < width; k += hn::Lanes(d))
            terms = hn::MulAdd(hn::Load(d, mixture + k), hn::Load(d, wordGivenTopic + word * width + k), terms);
        product *= hn::GetLane(hn::SumOfLanes(d, terms));
        if (product < 1e-250) {
            sum += std::log(product);
            product = 1;
        }
    }
    return sum + std::log(product);
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(drawKernel);
HWY_EXPORT(likeliestKernel);
HWY_EXPORT(likelihoodKernel);

void drawTopics(const GibbsPass& pass, std::uint64_t seed)
{
    HWY_DYNAMIC_DISPATCH(drawKernel)(pass, seed);
}

void likeliestTopics(const GibbsPass& pass, std::uint8_t* out)
{
    HWY_DYNAMIC_DISPATCH(likeliestKernel)(pass, out);
}

double logLikelihood(std::span<const std::int32_t> words, const float* mixture, const float* wordGivenTopic,
                     Index width)
{
    return HWY_DYNAMIC_DISPATCH(likelihoodKernel)(words, mixture, wordGivenTopic, width);
}

} // namespace refrain
#endif
