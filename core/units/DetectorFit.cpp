#include "core/units/DetectorFit.h"

#include "core/features/SpectrumKernels.h"

namespace refrain {
namespace {

/// Returns each example's intersection over union with the detected span that fits it best.
std::vector<float> overlaps(std::span<const MarkedEvidence> examples, const DetectorSettings& settings, double stepS)
{
    std::vector<float> result;
    for (const auto& [evidence, marked] : examples) {
        float best = 0;
        for (const FrameSpan span : findSpans(evidence, settings, stepS))
            best = std::max(best, span.intersectionOverUnion(marked));
        result.push_back(best);
    }
    return result;
}

std::vector<DetectorSettings> variantsOf(const DetectorSettings& settings, double stepS)
{
    std::vector<DetectorSettings> variants;
    const auto next = [&]() -> DetectorSettings& { return variants.emplace_back(settings); };
    for (const float factor : {0.25F, 0.5F, 0.7F, 1.4F, 2.F, 4.F}) {
        next().edgeDb *= factor;
        next().dipDb *= factor;
        next().edgeDropDb *= factor;
        next().edgeShare = std::min(std::max(settings.edgeShare, 0.04F) * factor, 0.6F);
        next().bridgeS = std::max(settings.bridgeS, 10 * stepS) * factor;
        next().paddingS = std::max(settings.paddingS, 3 * stepS) * factor;
        // Examples reveal misses but never false detections, so they may only raise the sensitivity.
        if (factor > 1)
            variants.push_back(settings.withSensitivity(factor));
    }
    return variants;
}

/// Returns a lower confidence bound on the gain: its mean minus two standard errors.
double gainLowerBound(std::vector<float> after, const std::vector<float>& before)
{
    std::ranges::transform(after, before, after.begin(), std::minus());
    const auto count = static_cast<double>(after.size());
    const Moments gains = moments(after);
    const double mean = gains.sum / count;
    return mean - 2 * std::sqrt(std::max(gains.squares / count - mean * mean, 0.0) / (count - 1));
}

} // namespace

std::vector<MarkedEvidence> markedEvidence(const Samples& samples, std::span<const MarkedUnit> examples,
                                           const UnitSettings& settings, const Task& task)
{
    const double stepS = settings.foreground.stepS();
    const Index around = settings.foreground.frames(settings.foreground.noiseWindowS / 2);
    std::vector<MarkedEvidence> result;
    for (const FrameSpan own : stretchesOf(samples, settings.foreground)) {
        std::vector<FrameSpan> marks;
        FrameSpan needed{own.end, own.begin};
        for (const MarkedUnit& example : examples) {
            const FrameSpan mark = example.frames(stepS);
            if (mark.begin >= own.begin && mark.begin < own.end) {
                marks.push_back(mark);
                needed = {std::min(needed.begin, mark.begin), std::max(needed.end, mark.begin + 1)};
            }
        }
        if (marks.empty())
            continue;
        const HeardStretch stretch = hearStretch(samples, needed, settings, task.silent());
        const std::vector<float>& evidence = stretch.evidence;
        for (const FrameSpan mark : marks) {
            const Index first = std::max(mark.begin - around, stretch.firstFrame);
            const Index end = std::min(mark.end + around, stretch.firstFrame + std::ssize(evidence));
            const auto part = std::span(evidence).subspan(first - stretch.firstFrame, end - first);
            result.push_back({{part.begin(), part.end()}, {mark.begin - first, mark.end - first}});
        }
    }
    return result;
}

DetectorSettings fitDetector(std::span<const MarkedEvidence> examples, DetectorSettings settings, double stepS,
                             const Task& task)
{
    constexpr int maxChanges = 4;
    constexpr double minGain = 0.02;
    if (examples.size() < 3)
        return settings;
    for (int change = 0; change < maxChanges; ++change) {
        const std::vector<float> before = overlaps(examples, settings, stepS);
        DetectorSettings best = settings;
        double bestGain = minGain;
        for (const DetectorSettings& variant : variantsOf(settings, stepS)) {
            task.check();
            if (const double gain = gainLowerBound(overlaps(examples, variant, stepS), before); gain > bestGain) {
                bestGain = gain;
                best = variant;
            }
        }
        if (best == settings)
            break;
        settings = best;
    }
    return settings;
}

} // namespace refrain
