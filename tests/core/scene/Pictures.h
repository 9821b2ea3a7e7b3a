#pragma once

#include "core/audio/WavWriter.h"
#include "core/scene/data/Lane.h"

namespace refrain::test {

inline Recording writeRecording(const QString& path, std::span<const float> samples, int rate, Id id = 1)
{
    writeWav(path, samples, rate);
    return {id, path, AudioFile(path).info()};
}

/// The last of the pictures that a renderer gives.
template <class Picture = LaneImage>
Picture finished(const LaneRenderer& render, const Viewport& viewport)
{
    LaneData last;
    render(viewport, {}, [&](LaneData picture) { last = std::move(picture); });
    return std::get<Picture>(std::move(last));
}

/// At a height from 0 at the bottom to 1 at the top.
inline float levelAt(const LaneImage& image, Index x, double height)
{
    const auto y = static_cast<Index>((1 - height) * image.viewport.height);
    return image.scale.value(image.levels.at(y * image.viewport.width + x));
}

} // namespace refrain::test
