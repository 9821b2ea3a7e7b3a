#pragma once
// Unit boundaries, in two steps: one curve of evidence for sound, then a cut of that curve into spans.

#include "core/features/Foreground.h"

namespace refrain {

/// The defaults suit humpback song. Levels are in dB on the evidence curve.
struct DetectorSettings {
    float marginDb = 2;        ///< A cell counts only this far above the noise.
    bool discountSwell = true; ///< Whether a slight rise of all bands together is weather.
    double smoothingS = 0.112; ///< The evidence is a running mean over this.
    double fillS = 0;          ///< Dips shorter than this are filled.
    float loudDb = 0;          ///< Where the song is fainter than this, its evidence is raised towards it.
    float chorusDb = 1.5F;     ///< Evidence that never ceases is discounted, up to this.
    double contextS = 10.24;   ///< How far to look for the level of the song and of the chorus.
    float edgeDb = 0.02F;      ///< A unit lasts while the evidence exceeds this,
    float edgeShare = 0.04F;   ///< and this share of its peak,
    float edgeDropDb = 25;     ///< and its peak less this.
    float peakDb = 0.25F;      ///< The least peak of a unit.
    float leastDbS = 0.07F;    ///< The least area under a unit's evidence.
    float echoShare = 0.07F;   ///< A sound with a smaller share of a close neighbour's peak is its echo.
    double shortestS = 0.1;    ///< The least duration of a unit.
    double bridgeS = 0.15;     ///< A shorter silence does not end a unit,
    float dipDb = 5;           ///< but a dip this deep does, and so does one of half the depth that nears silence.
    double fragmentGapS = 0.3; ///< A fragment this near to a sound three times its length is part of it.
    double paddingS = 0.096;   ///< Added at both ends, for the faint start and finish.

    /// With thresholds for faint and short sounds that are `factor` times lower.
    DetectorSettings withSensitivity(float factor) const;

    void serialise(auto& a)
    {
        a("margin_db", marginDb, "discount_swell", discountSwell, "smoothing_s", smoothingS, "fill_s", fillS, "loud_db",
          loudDb, "chorus_db", chorusDb, "context_s", contextS, "edge_db", edgeDb, "edge_share", edgeShare,
          "edge_drop_db", edgeDropDb, "peak_db", peakDb, "least_db_s", leastDbS, "echo_share", echoShare, "shortest_s",
          shortestS, "bridge_s", bridgeS, "dip_db", dipDb, "fragment_gap_s", fragmentGapS, "padding_s", paddingS);
    }
    bool operator==(const DetectorSettings&) const = default;
};

/// Frames [begin, end).
struct FrameSpan {
    Index begin = 0;
    Index end = 0;

    Index size() const { return end - begin; }
    Index overlap(const FrameSpan& other) const
    {
        return std::max<Index>(std::min(end, other.end) - std::max(begin, other.begin), 0);
    }
    /// Intersection over union.
    float likeness(const FrameSpan& other) const
    {
        return static_cast<float>(overlap(other)) / static_cast<float>(size() + other.size() - overlap(other));
    }
    bool operator==(const FrameSpan&) const = default;
};

/// For each frame, the mean amplitude of the bands relative to the noise, in dB: 0 where nothing stands out.
std::vector<float> soundEvidence(const Foreground& foreground, const DetectorSettings& settings, double stepS);

/// In order of time, never overlapping.
std::vector<FrameSpan> findSpans(std::span<const float> evidence, const DetectorSettings& settings, double stepS);

/// 0.5 for a span that only just passes for a unit, rising to 1 with its evidence.
float spanConfidence(std::span<const float> evidence, FrameSpan span, const DetectorSettings& settings, double stepS);

} // namespace refrain
