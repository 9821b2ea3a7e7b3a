#include "core/triplets/TripletSampler.h"

#include "core/species/Clip.h"

#include <map>
#include <numeric>

namespace refrain {
namespace {

template <class Item>
const Item& anyOf(const std::vector<Item>& items, Random& random)
{
    return items[random.below(std::ssize(items))];
}

void shuffleClips(TripletDraw& draw, Random& random)
{
    std::vector<Index> places(draw.clips.size());
    std::iota(places.begin(), places.end(), 0);
    random.shuffle(places);
    const std::vector<ClipPlace> clips = draw.clips;
    for (Index i = 0; i < std::ssize(clips); ++i)
        draw.clips[places[i]] = clips[i];
    for (Triplet& triplet : draw.triplets)
        triplet = {places[triplet.anchor], places[triplet.neighbour], places[triplet.distant]};
}

} // namespace

TripletSampler::TripletSampler(std::vector<TripletTrack> tracks, TripletSource source, std::uint64_t seed)
    : tracks_(std::move(tracks)), source_(source), random_(seed, 1)
{
    std::map<Index, std::vector<Index>> bySpecies;
    for (Index track = 0; track < std::ssize(tracks_); ++track)
        bySpecies[tracks_[track].species].push_back(track);
    tracksBySpecies_.reserve(bySpecies.size());
    for (auto& entry : bySpecies)
        tracksBySpecies_.push_back(std::move(entry.second));
    queues_.resize(tracksBySpecies_.size());
}

/// Every pair comes once before any comes again. A queue's chance is its length, so that all run dry together and
/// the last batches are as mixed as the first.
TripletSampler::TrackPair TripletSampler::popFromQueues()
{
    if (queued_ == 0) {
        for (Index species = 0; species < std::ssize(queues_); ++species) {
            for (const Index track : tracksBySpecies_[species])
                for (const ClipPair& pair : tracks_[track].label.indexPairs)
                    queues_[species].push_back({track, pair});
            random_.shuffle(queues_[species]);
            queued_ += std::ssize(queues_[species]);
        }
    }
    auto queue = queues_.begin();
    for (Index ticket = random_.below(queued_--); ticket >= std::ssize(*queue); ++queue)
        ticket -= std::ssize(*queue);
    const TrackPair popped = queue->back();
    queue->pop_back();
    return popped;
}

TripletSampler::TrackPair TripletSampler::nextPair()
{
    if (source_ == TripletSource::Motifs) {
        const Index track = anyOf(anyOf(tracksBySpecies_, random_), random_);
        return {track, {tracks_[track].label.startS, tracks_[track].label.neighbourS}};
    }
    const TrackPair popped = popFromQueues();
    if (source_ == TripletSource::ProfileIndex)
        return popped;
    const double apartS = random_.uniform(0.1, 0.5) * clipS;
    const double startS = random_.uniform(0, std::max(tracks_[popped.track].durationS - clipS - apartS, 0.0));
    return {popped.track, {startS, startS + apartS}};
}

bool TripletSampler::areDistant(Index track, Index other) const
{
    return tracksBySpecies_.size() > 1 ? tracks_[track].species != tracks_[other].species : track != other;
}

ClipPlace TripletSampler::distantFrom(Index track)
{
    Index other = track;
    while (!areDistant(track, other))
        other = anyOf(anyOf(tracksBySpecies_, random_), random_);
    return {other, tracks_[other].label.startS};
}

TripletDraw TripletSampler::next(Index pairCount)
{
    constexpr std::size_t mostTripletsPerPair = 32;
    TripletDraw draw;
    for (Index i = 0; i < pairCount; ++i) {
        const TrackPair drawn = nextPair();
        draw.clips.push_back({drawn.track, drawn.pair.anchorS});
        draw.clips.push_back({drawn.track, drawn.pair.neighbourS});
    }
    for (Index anchor = 0; anchor < 2 * pairCount; anchor += 2) {
        const Index track = draw.clips[anchor].track;
        std::vector<Index> distant;
        for (Index clip = 0; clip < std::ssize(draw.clips); ++clip)
            if (areDistant(track, draw.clips[clip].track))
                distant.push_back(clip);
        if (distant.empty()) { // The whole batch is of one species.
            distant.push_back(std::ssize(draw.clips));
            draw.clips.push_back(distantFrom(track));
        }
        random_.shuffle(distant);
        distant.resize(std::min(distant.size(), mostTripletsPerPair));
        for (const Index clip : distant)
            draw.triplets.push_back({anchor, anchor + 1, clip});
    }
    shuffleClips(draw, random_);
    return draw;
}

} // namespace refrain
