#pragma once

#include "core/audio/WavWriter.h"
#include "core/base/Random.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/network/SoftLabels.h"
#include "core/species/Clip.h"
#include "tests/support/Tones.h"

#include <QTemporaryDir>

namespace refrain::test {

/// Made-up recordings in a temporary folder.
struct ToneTracks {
    QTemporaryDir folder;
    Cache cache{0, {}};
    std::vector<Track> tracks;
    std::vector<SoftLabel> labels;

    static std::vector<float> hiss(double seconds, std::uint64_t seed)
    {
        std::vector<float> samples(std::lround(seconds * clipSampleRate));
        Random random(seed);
        for (float& sample : samples)
            sample = static_cast<float>(random.uniform(-0.003, 0.003));
        return samples;
    }

    static void addNote(std::vector<float>& samples, double startS, double lengthS, double hz)
    {
        const std::vector<float> note = sine(hz, clipSampleRate, static_cast<int>(lengthS * clipSampleRate), 0.1F);
        const auto place = samples.begin() + std::lround(startS * clipSampleRate);
        std::transform(note.begin(), note.end(), place, place, std::plus());
    }

    void add(std::span<const float> samples, Index species = 0, int sampleRate = clipSampleRate)
    {
        const QString path = folder.filePath(QString("%1.wav").arg(tracks.size()));
        writeWav(path, samples, sampleRate);
        tracks.push_back({importRecordings({path}).recordings.front(), 1, species});
        labels.push_back(softLabel(tracks.back(), {cache}));
    }

    /// Four species that sing an octave apart, each at its own pace.
    void addSingers(int count, std::uint64_t seed)
    {
        Random random(seed);
        for (int i = 0; i < count; ++i) {
            const int species = i % 4;
            std::vector<float> samples = hiss(6, random.next());
            const double periodS = 0.25 * (species + 1), hz = (1000 << species) * random.uniform(0.95, 1.05);
            for (int note = 0; (note + 1) * periodS <= 6; ++note)
                addNote(samples, (note + random.uniform(0, 0.4)) * periodS, periodS / 2, hz);
            add(samples, species);
        }
    }
};

} // namespace refrain::test
