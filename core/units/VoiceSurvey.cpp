#include "core/units/VoiceSurvey.h"

#include <cmath>
#include <map>

namespace refrain {
namespace {

/// Sightings at about one pitch, which may be one voice.
struct Cluster {
    std::vector<Sighting> sightings;
    double middleHz = 0;
    double floorHz = 0;
    double ceilingHz = 0;
    double topHz = 0; ///< Half of the usual sample rate.
    double strength = 0;
};

/// The root keeps one loud recording from outvoting many others.
double voteOf(const Sighting& sighting)
{
    return std::sqrt(sighting.strength);
}

double octavesApart(double a, double b)
{
    return std::abs(std::log2(a / b));
}

double quantileOver(std::span<const Sighting> sightings, auto valueOf, double share = 0.5)
{
    std::vector<std::pair<double, double>> values;
    for (const Sighting& sighting : sightings)
        values.emplace_back(std::invoke(valueOf, sighting), voteOf(sighting));
    return weightedQuantile(std::move(values), share);
}

/// Takes the sightings around the commonest pitch out of `left`.
Cluster takeCluster(std::vector<Sighting>& left, std::span<const SurveySource> sources)
{
    constexpr double stepsPerOctave = 6, coreOctaves = 0.5, memberOctaves = 1.5;
    std::map<Index, double> votes;
    for (const Sighting& sighting : left)
        votes[std::lround(stepsPerOctave * std::log2(sighting.middleHz))] += voteOf(sighting);
    double modeHz = 0, most = 0;
    for (const auto& [step, own] : votes) {
        double density = 0;
        for (const auto& [other, vote] : votes)
            density +=
                vote * std::exp(-std::pow(static_cast<double>(other - step) / stepsPerOctave / coreOctaves, 2) / 2);
        if (density > most) {
            most = density;
            modeHz = std::exp2(static_cast<double>(step) / stepsPerOctave);
        }
    }
    std::vector<Sighting> core;
    std::ranges::copy_if(left, std::back_inserter(core),
                         [&](const Sighting& one) { return octavesApart(one.middleHz, modeHz) <= coreOctaves; });
    Cluster cluster{.floorHz = quantileOver(core, &Sighting::floorHz, 0.3),
                    .ceilingHz = quantileOver(core, &Sighting::ceilingHz, 0.7)};
    std::erase_if(left, [&](const Sighting& one) {
        const double octaves = octavesApart(one.middleHz, modeHz);
        const bool belongs =
            octaves <= 1 / stepsPerOctave ||
            (octaves <= memberOctaves && one.middleHz > cluster.floorHz && one.middleHz < cluster.ceilingHz);
        if (belongs) {
            cluster.sightings.push_back(one);
            cluster.strength += one.strength;
        }
        return belongs;
    });
    cluster.middleHz = quantileOver(cluster.sightings, &Sighting::middleHz);
    cluster.topHz =
        quantileOver(cluster.sightings, [&](const Sighting& one) { return sources[one.source].sampleRate / 2.0; });
    return cluster;
}

/// Returns where to listen: the strongest moments, but with a penalty for each further one from the same few minutes.
Lead leadOf(const Cluster& cluster, std::span<const SurveySource> sources, double minHz)
{
    constexpr std::size_t mostPlaces = 256;
    std::vector<std::pair<double, Lead::Place>> ranked;
    for (const Sighting& sighting : cluster.sightings) {
        double share = 1;
        for (const auto [timeS, strength] : sighting.moments) {
            ranked.push_back({-share * strength, {&sources[sighting.source], timeS}});
            share /= 2;
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    Lead lead{{}, 0, cluster.middleHz, std::max(cluster.floorHz, minHz), std::min(cluster.ceilingHz, cluster.topHz)};
    for (std::size_t i = 0; i < std::min(ranked.size(), mostPlaces); ++i)
        lead.places.push_back(ranked[i].second);
    return lead;
}

/// Whether most of a cluster's sound is in minutes where another has at least `share` as much.
bool keepsCompany(const Cluster& cluster, const Cluster& other, double share = 0.5)
{
    std::map<Index, double> strengths;
    for (const Sighting& sighting : other.sightings)
        strengths[sighting.piece] += sighting.strength;
    double shared = 0;
    for (const Sighting& sighting : cluster.sightings)
        shared += strengths[sighting.piece] >= share * sighting.strength ? sighting.strength : 0;
    return 2 * shared > cluster.strength;
}

/// Removes a cluster's floor or ceiling unless there is much sound beyond it. A narrow band makes noise look like
/// calls.
void dropIdleLimits(Cluster& cluster, std::span<const Cluster> all)
{
    constexpr double leastShare = 0.15;
    const auto matters = [&](const Cluster& other) {
        return other.strength > leastShare * cluster.strength && keepsCompany(cluster, other, leastShare / 2);
    };
    if (std::ranges::none_of(all,
                             [&](const Cluster& other) { return other.middleHz < cluster.floorHz && matters(other); }))
        cluster.floorHz = 0;
    if (std::ranges::none_of(
            all, [&](const Cluster& other) { return other.middleHz > cluster.ceilingHz && matters(other); }))
        cluster.ceilingHz = std::numeric_limits<double>::infinity();
}

/// Whether the clusters sound at the same time and independently, so that they need bands of their own.
bool areIndependent(const Cluster& a, const Cluster& b)
{
    const auto excludes = [](const Cluster& one, double hz) { return hz < one.floorHz || hz > one.ceilingHz; };
    return excludes(a, b.middleHz) || excludes(b, a.middleHz);
}

struct FoundVoice {
    Cluster cluster;
    HeardVoice heard;

    bool holds(double hz) const { return hz >= heard.voice.minHz && hz <= heard.voice.maxHz; }
};

/// Widens a voice to take in another at about its time scale, if the two never need to be told apart.
bool absorb(FoundVoice& earlier, const FoundVoice& later)
{
    constexpr double mostOctaves = 7;
    Voice& voice = earlier.heard.voice;
    const Voice& other = later.heard.voice;
    const double minHz = std::min(voice.minHz, other.minHz), maxHz = std::max(voice.maxHz, other.maxHz);
    const bool inside = earlier.holds(later.heard.middleHz);
    if (areIndependent(earlier.cluster, later.cluster) || other.minHz > voice.maxHz || other.maxHz < voice.minHz ||
        octavesApart(voice.hopS, other.hopS) > (inside ? 2.5 : 1.5) ||
        (!inside && octavesApart(minHz, maxHz) > mostOctaves))
        return false;
    if (octavesApart(minHz, maxHz) <= mostOctaves) {
        voice.minHz = minHz;
        voice.maxHz = maxHz;
        earlier.cluster.topHz = std::max(earlier.cluster.topHz, later.cluster.topHz);
    }
    earlier.cluster.sightings.insert(earlier.cluster.sightings.end(), later.cluster.sightings.begin(),
                                     later.cluster.sightings.end());
    return true;
}

/// Gives a voice the band of its kind's preset if that is near enough, so that results compare between studies. For
/// whales that also leaves out the rumble of infrasound.
void preferPreset(HeardVoice& heard)
{
    constexpr double leastShare = 0.6, mostOverhangOctaves = 1.25;
    const Voice preset = Voice::of(heard.voice.kind);
    const double sharedOctaves =
        std::log2(std::min(heard.voice.maxHz, preset.maxHz) / std::max(heard.voice.minHz, preset.minHz));
    const bool fitsInside =
        heard.middleHz > preset.minHz && std::log2(heard.highHz / preset.maxHz) <= mostOverhangOctaves;
    const bool nearScale = heard.voice.hopS == preset.hopS ||
                           (heard.voice.kind == SongKind::Distant && heard.voice.hopS == 2 * preset.hopS);
    if (nearScale && fitsInside && sharedOctaves >= leastShare * octavesApart(preset.minHz, preset.maxHz))
        heard.voice = {preset.kind, preset.minHz, preset.maxHz, heard.voice.hopS};
}

/// Ends the bands of independent voices at the valley between them.
void partBands(FoundVoice& low, FoundVoice& high)
{
    const double betweenHz =
        std::round(low.cluster.ceilingHz < high.cluster.middleHz ? low.cluster.ceilingHz : high.cluster.floorHz);
    Voice &lower = low.heard.voice, &upper = high.heard.voice;
    if (upper.minHz >= lower.maxHz)
        return;
    const double cutHz = std::clamp(betweenHz, upper.minHz, lower.maxHz);
    if (cutHz > 1.5 * lower.minHz && 1.5 * cutHz < upper.maxHz) {
        lower.maxHz = std::min(lower.maxHz, cutHz);
        upper.minHz = std::max(upper.minHz, cutHz);
    }
}

} // namespace

std::vector<HeardVoice> surveyVoices(std::span<const SurveySource> sources, const SurveyScope& scope, const Task& task)
{
    constexpr int mostClusters = 10;
    constexpr double lowestClickHz = 1000; // Below this, even beats are those of engines.
    constexpr Index leastRecurrences = 6;
    constexpr double shortClipS = 60; // Such a clip may hold just one call.
    double totalS = 0;
    for (const SurveySource& source : sources)
        totalS += source.durationS;
    std::vector<Sighting> sightings = scanForTones(sources, scope, task.part(0, 0.7));
    std::vector<Cluster> clusters;
    while (!sightings.empty() && clusters.size() < mostClusters)
        clusters.push_back(takeCluster(sightings, sources));
    std::ranges::stable_sort(clusters, std::greater(), &Cluster::strength);
    for (Cluster& cluster : clusters)
        dropIdleLimits(cluster, clusters);

    std::vector<FoundVoice> found;
    for (Cluster& cluster : clusters) {
        const auto explains = [&](const FoundVoice& earlier) {
            return earlier.holds(cluster.middleHz) && keepsCompany(cluster, earlier.cluster) &&
                   !areIndependent(cluster, earlier.cluster);
        };
        if (std::ranges::any_of(found, explains) || std::ssize(found) == (scope.isQuick ? 1 : mostVoices))
            continue;
        cluster.topHz = std::min(cluster.topHz, scope.maxHz);
        Lead lead = leadOf(cluster, sources, scope.minHz);
        lead.mostExcerpts = scope.isQuick ? 6 : 16;
        lead.isFirst = found.empty();
        lead.leastSounds = !lead.isFirst ? leastRecurrences : totalS < shortClipS ? 1 : 3;
        for (const FoundVoice& earlier : found)
            if (earlier.heard.clearSounds >= leastRecurrences / 2 && keepsCompany(cluster, earlier.cluster))
                lead.company.push_back(earlier.heard.voice);
        std::optional<HeardVoice> heard = audition(lead, task.silent());
        if ((!heard || heard->clearSounds < leastRecurrences) && lead.isFirst && cluster.middleHz > lowestClickHz)
            if (const std::optional<HeardVoice> clicks = auditionClicks(lead, task.silent()))
                heard = clicks;
        if (!heard)
            continue;
        std::erase_if(found,
                      [&](const FoundVoice& earlier) { return earlier.heard.clearSounds < leastRecurrences / 2; });
        FoundVoice candidate{std::move(cluster), *heard};
        if (std::ranges::none_of(found, [&](FoundVoice& earlier) { return absorb(earlier, candidate); }))
            found.push_back(std::move(candidate));
    }
    for (FoundVoice& one : found) {
        preferPreset(one.heard);
        one.heard.voice.maxHz = std::min(one.heard.voice.maxHz, one.cluster.topHz);
    }
    for (FoundVoice& low : found)
        for (FoundVoice& high : found)
            if (low.cluster.middleHz < high.cluster.middleHz && areIndependent(low.cluster, high.cluster))
                partBands(low, high);
    std::vector<HeardVoice> voices(found.size());
    std::ranges::transform(found, voices.begin(), &FoundVoice::heard);
    task.progress(1);
    return voices;
}

} // namespace refrain
