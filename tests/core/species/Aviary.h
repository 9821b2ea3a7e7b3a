#pragma once
// Made-up species, for tests that must run without real recordings.

#include "core/audio/WavWriter.h"
#include "core/base/Random.h"
#include "core/text/Text.h"

#include <QTemporaryDir>

#include <cmath>
#include <numbers>

namespace refrain::test {

/// A folder for each species. The riser and the faller share their band and pace, so only shape tells them apart.
struct Aviary {
    enum Species { Faller, Riser, Triller };
    static inline const QStringList names{"faller", "riser", "triller"};

    QTemporaryDir folder;

    explicit Aviary(int recordingsEach = 5)
    {
        for (const Species species : {Faller, Riser, Triller})
            for (int i = 0; i < recordingsEach; ++i)
                add(names[species] + QString("/%1.wav").arg(i), {species}, 100 * species + i, i % 2 ? 32'000 : 44'100);
    }

    QString birds() const { return folder.filePath("birds"); }

    static std::vector<float> window(const std::vector<Species>& singers, std::uint64_t seed, int rate)
    {
        Random random(seed);
        std::vector<float> samples(5 * rate);
        for (float& sample : samples)
            sample = static_cast<float>(random.uniform(-0.01, 0.01));
        for (const Species species : singers) {
            const double pitch = random.uniform(0.93, 1.07), level = random.uniform(0.1, 0.2);
            const double lengthS = species == Triller ? 0.045 : 0.15;
            const double fromHz = species == Triller ? 7000 : (species == Riser ? 2000 : 4000);
            const double toHz = species == Triller ? 7500 : 6000 - fromHz;
            const double firstS = random.uniform(0.1, 1.5);
            for (int note = 0; note < (species == Triller ? 24 : 6); ++note) {
                const auto first = static_cast<Index>((firstS + 3 * lengthS * note) * rate);
                for (Index i = 0; i < static_cast<Index>(lengthS * rate); ++i) {
                    const double timeS = static_cast<double>(i) / rate, share = timeS / lengthS;
                    const double cycles = pitch * timeS * std::lerp(fromHz, toHz, share / 2);
                    samples[first + i] += static_cast<float>(level * std::sin(std::numbers::pi * share) *
                                                             std::sin(2 * std::numbers::pi * cycles));
                }
            }
        }
        return samples;
    }

    /// `name` lies in birds().
    QString add(const QString& name, const std::vector<Species>& singers, std::uint64_t seed, int rate = 32'000) const
    {
        QString path = birds() + '/' + name;
        makeFolder(QFileInfo(path).path());
        writeWav(path, window(singers, seed, rate), rate);
        return path;
    }

    /// 25 s at a rate that no training recording has: a riser, nobody, a faller with a triller, nobody, a triller.
    QString soundscape(const QString& name = "dawn.wav") const
    {
        constexpr int rate = 48'000;
        std::vector<float> all;
        for (const std::vector<Species>& singers : {std::vector{Riser}, {}, {Faller, Triller}, {}, {Triller}}) {
            const std::vector<float> samples = window(singers, 7 + all.size(), rate);
            all.insert(all.end(), samples.begin(), samples.end());
        }
        QString path = folder.filePath(name);
        writeWav(path, all, rate);
        return path;
    }
    /// Of the soundscape, as onset and name.
    static inline const QStringList truth{"0 riser", "10 faller", "10 triller", "20 triller"};
};

} // namespace refrain::test
