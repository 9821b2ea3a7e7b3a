#include "core/pipeline/species/SpeciesPredictor.h"

#include "core/audio/OpenSamples.h"
#include "core/base/Parallel.h"
#include "core/pipeline/network/TrackClips.h"
#include "core/pipeline/species/SpeciesFolder.h"
#include "core/species/Clip.h"
#include "core/text/Text.h"

namespace refrain {

Index windowCount(const AudioInfo& info)
{
    constexpr double sliverS = 0.5;
    return std::max<Index>(std::llround(std::ceil((info.durationS() - sliverS) / clipS)), 1);
}

SpeciesPredictor::SpeciesPredictor(SpeciesModel model, int channel, const Task& task)
    : model_(std::move(model)), channel_(channel), embedder_(model_.embedding, task), classifier_(model_.classifier)
{
    for (Index column = 0; column < std::ssize(model_.species); ++column) {
        if (!meansNoCall(model_.species[column])) {
            species_ << model_.species[column];
            columns_.push_back(column);
        }
    }
}

Matrix SpeciesPredictor::scoresOf(std::span<const CallSpectrogram> spectrograms,
                                  const std::function<Buffer<float>(Index)>& clipAt, const Task& task) const
{
    std::vector<const CallSpectrogram*> sounding;
    for (const CallSpectrogram& spectrogram : spectrograms)
        if (spectrogram.hasSound())
            sounding.push_back(&spectrogram);
    Matrix scores(std::ssize(spectrograms), species_.size());
    if (sounding.empty())
        return scores;
    const auto windowOf = [&](Index index) { return sounding[index] - spectrograms.data(); };
    const Matrix logits = classifier_.logits(embedder_.describe(
        sounding, [&](Index index) { return clipAt(windowOf(index)); }, task));
    for (Index i = 0; i < logits.rows(); ++i)
        for (Index s = 0; s < scores.cols(); ++s)
            scores(windowOf(i), s) = sigmoid(logits(i, columns_[s]) - model_.thresholds[columns_[s]]);
    return scores;
}

QString SpeciesPredictor::predict(const Recording& recording, Index firstWindow,
                                  const std::function<void(const WindowScores&)>& onScores, const Task& task) const
{

    constexpr Index pieceWindows = 12, blockWindows = 32 * pieceWindows; // A piece is read in one go.
    const int rate = recording.info.sampleRate;
    const Samples samples = streamSamples(recording.sound(), channel_, 0);
    const Samples clips =
        model_.embedding.usesNetwork() ? streamSamples(recording.sound(), channel_, clipSampleRate) : Samples();
    const CallTransform transform(model_.band, rate);
    const Index windowSamples = std::llround(clipS * rate);
    const Index windows = windowCount(recording.info);
    for (Index first = firstWindow; first < windows; first += blockWindows) {
        const Index count = std::min(blockWindows, windows - first);
        const Task part = task.part(static_cast<double>(first) / windows, static_cast<double>(first + count) / windows);
        std::vector<CallSpectrogram> spectrograms(count);
        parallelChunks(count, pieceWindows, part.part(0, 0.7), [&](Index begin, Index end) {
            Buffer<float> scratch;
            for (Index i = begin; i < end; ++i) {
                const Index start = (first + i) * windowSamples;
                spectrograms[i] =
                    transform.compute(samples.read(start, std::min(start + windowSamples, samples.length), scratch));
            }
        });
        const auto clipAt = [&](Index window) {
            const double startS = static_cast<double>(first + window) * clipS;
            return clipOf(clips, startS);
        };
        onScores({first, scoresOf(spectrograms, clipAt, part.part(0.7, 1))});
    }
    if (rate >= 1.8 * model_.band.maxHz)
        return {};
    return Tr::tr("%1 is sampled at %2 Hz, too low for the model's band up to %3 Hz, so its species may be wrong.")
        .arg(recording.path, QString::number(rate), QString::number(qRound(model_.band.maxHz)));
}

} // namespace refrain
