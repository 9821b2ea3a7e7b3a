#include "core/triplets/NetworkImage.h"

#include "core/features/FilterBank.h"
#include "core/features/SpectrumKernels.h"
#include "core/species/Clip.h"

namespace refrain {

Matrix networkImage(std::span<const float> clip)
{
    constexpr int fftSamples = 4096, hopSamples = (clipSamples - fftSamples) / (imageSide - 1);
    constexpr float ordinaryDb = -80, unitDb = 20, floorShare = 1e-14F;
    static const Stft stft(fftSamples, hopSamples);
    static const FilterBank bank = FilterBank::mel(clipSampleRate, fftSamples, imageSide, 0, clipSampleRate / 2.0);

    Matrix image = Matrix::uninitialised(imageSide, imageSide);
    // As in Miyaguchi et al. (2022), frames are not centred: the first starts where the clip does.
    stft.visit(
        clip, 0, imageSide, [&](Index frame, std::span<const float> power) { bank.apply(power, image.row(frame)); },
        -fftSamples / 2);
    powerToDecibels(image.values(), stft.fullScalePower(), floorShare * stft.fullScalePower());
    shiftAndScale(image.values(), ordinaryDb, 1 / unitDb);
    return image;
}

} // namespace refrain
