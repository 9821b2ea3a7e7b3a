#include "core/pipeline/network/TripletLoader.h"

#include "core/base/Parallel.h"
#include "core/pipeline/network/TrackClips.h"
#include "core/species/Clip.h"
#include "core/text/Text.h"
#include "core/triplets/Augment.h"
#include "core/triplets/NetworkImage.h"

namespace refrain {
namespace {

std::vector<TripletTrack> tripletTracks(std::span<const Track> tracks, std::span<const SoftLabel> softLabels)
{
    if (tracks.size() < 2)
        fail(Tr::tr("Triplets need at least two recordings."));
    std::vector<TripletTrack> result(tracks.size());
    for (std::size_t i = 0; i < tracks.size(); ++i)
        result[i] = {tracks[i].species, tracks[i].recording.info.durationS(), softLabels[i]};
    return result;
}

} // namespace

TripletLoader::TripletLoader(std::span<const Track> tracks, std::span<const SoftLabel> softLabels,
                             const NetworkSettings& settings, const Task& task, Index heldBytes)
    : tracks_(tracks), settings_(settings),
      sampler_(tripletTracks(tracks, softLabels), settings.tripletSource, settings.seed), held_(tracks.size())
{
    std::vector<Index> fitting;
    for (Index track = 0; track < std::ssize(tracks); ++track) {
        const Index bytes = std::llround(tracks[track].recording.info.durationS() * clipSampleRate * sizeof(float));
        if (bytes <= heldBytes) {
            fitting.push_back(track);
            heldBytes -= bytes;
        }
    }
    parallelFor(std::ssize(fitting), task.silent(), [&](Index i) {
        const Track& track = tracks[fitting[i]];
        held_[fitting[i]] = readSignal(track.recording.sound(), track.channel, clipSampleRate, task.silent()).samples;
    });
}

TripletBatch TripletLoader::next(const Task& task)
{
    TripletDraw draw = sampler_.next(settings_.batch);
    const std::uint64_t batchSeed = Random(settings_.seed, 2).next() + batchesDrawn_++;
    Matrix images = Matrix::uninitialised(std::ssize(draw.clips), imageCells);
    parallelFor(images.rows(), task.silent(), [&](Index i) {
        const ClipPlace& place = draw.clips[i];
        const Buffer<float>& held = held_[place.track];
        Buffer<float> clip =
            held.empty() ? readClip(tracks_[place.track], place.startS) : clipOf(Samples::of(held), place.startS);
        if (Random random(batchSeed, i); settings_.augment)
            augment(clip, Recipe::Triplets, random);
        images.setRow(i, networkImage(clip).values());
    });
    return {std::move(images), std::move(draw.triplets)};
}

void TripletLoader::skip(Index batches)
{
    for (Index i = 0; i < batches; ++i, ++batchesDrawn_)
        sampler_.next(settings_.batch);
}

} // namespace refrain
