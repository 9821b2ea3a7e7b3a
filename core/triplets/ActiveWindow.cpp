#include "core/triplets/ActiveWindow.h"

#include "core/base/Median.h"
#include "core/features/FilterBank.h"
#include "core/features/SpectrumKernels.h"
#include "core/species/Clip.h"

#include <numeric>

namespace refrain {

double mostActiveStartS(const Samples& samples, const Task& task)
{
    constexpr int fftSamples = 1024, hopSamples = 640, bands = 32;
    constexpr Index clipFrames = clipSamples / hopSamples;
    const Stft stft(fftSamples, hopSamples);
    const FilterBank bank = FilterBank::mel(clipSampleRate, fftSamples, bands, 100, clipSampleRate / 2.0);
    if (samples.length <= clipSamples)
        return 0;
    Matrix levelsDb = bank.power(stft, samples, 0, task);
    powerToDecibels(levelsDb.values(), 1, 1e-12F);

    // Squared, so that one clear call outweighs the flicker of the noise in all the other cells.
    std::vector<double> activity(levelsDb.rows() + 1);
    std::vector<float> bandDb(levelsDb.rows());
    for (Index band = 0; band < bands; ++band) {
        for (Index frame = 0; frame < levelsDb.rows(); ++frame)
            bandDb[frame] = levelsDb(frame, band);
        const float usualDb = medianOf(bandDb);
        for (Index frame = 0; frame < levelsDb.rows(); ++frame)
            activity[frame + 1] += std::pow(std::max(bandDb[frame] - usualDb, 0.F), 2);
    }
    std::partial_sum(activity.begin(), activity.end(), activity.begin());
    const auto activityFrom = [&](Index frame) { return activity[frame + clipFrames] - activity[frame]; };
    Index best = 0;
    for (Index frame = 1; frame * hopSamples + clipSamples <= samples.length; ++frame)
        if (activityFrom(frame) > activityFrom(best))
            best = frame;
    return static_cast<double>(best * hopSamples) / clipSampleRate;
}

} // namespace refrain
