#include "core/species/JoinFeatures.h"

#include "core/base/Median.h"
#include "core/motifs/MatrixProfile.h"

namespace refrain {

Matrix joinFrames(const CallSpectrogram& spectrogram)
{
    constexpr Index bandsInOne = CallSpectrogram::bands / joinBands;
    Matrix frames(joinFrameCount, joinBands);
    for (Index frame = 0; frame < joinFrameCount && spectrogram.frames() > 0; ++frame) {
        const Index first = frame * spectrogram.frames() / joinFrameCount;
        const Index end = std::max((frame + 1) * spectrogram.frames() / joinFrameCount, first + 1);
        const float scale = CallSpectrogram::dbPerStep / static_cast<float>((end - first) * bandsInOne);
        for (Index cell = first * CallSpectrogram::bands; cell < end * CallSpectrogram::bands; ++cell)
            frames(frame, cell % CallSpectrogram::bands / bandsInOne) +=
                scale * static_cast<float>(spectrogram.levels[cell]);
    }
    return frames;
}

void describeJoins(const Matrix& frames, const std::vector<Matrix>& motifs, std::span<float> features)
{
    constexpr Index windowFrames = joinFrameCount / 5; // A second.
    auto out = features.begin();
    for (const Matrix& motif : motifs) {
        const std::vector<float> distances = join(frames, motif, windowFrames).distances;
        const auto [least, most] = std::ranges::minmax(distances);
        for (const float squared : {least, medianOf(distances), most})
            *out++ = std::sqrt(std::max(squared, 0.F));
    }
}

} // namespace refrain
