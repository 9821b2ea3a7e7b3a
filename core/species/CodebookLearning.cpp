#include "core/species/Codebook.h"

#include "core/base/ChosenRows.h"
#include "core/base/EigenView.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/learn/Pca.h"
#include "core/species/Patches.h"

#include <array>

namespace refrain {
namespace {

/// About as many patches from each spectrogram, so that no loud recording has the codebook to itself, and within a
/// spectrogram the more the further they stand out.
Matrix samplePatches(std::span<const CallSpectrogram* const> spectrograms, Index pool, std::uint64_t seed,
                     const Task& task)
{
    constexpr Index mostSpectrograms = 2000, leastPatches = 6000, leastEach = 12;
    const std::vector<Index> chosen = Random(seed).stratifiedSample(std::ssize(spectrograms), mostSpectrograms);
    const Index each = std::max(leastPatches / std::max<Index>(std::ssize(chosen), 1), leastEach);
    std::vector<Matrix> samples(chosen.size());
    parallelFor(std::ssize(chosen), task, [&](Index i) {
        const Patches patches(*spectrograms[chosen[i]], pool);

        double total = 0;
        for (const Patches::Place& place : patches.places())
            total += place.overNoiseDb;
        const double spacing = total / static_cast<double>(each);
        double toNext = Random(seed, i).uniform() * spacing;
        std::vector<Patches::Place> drawn;
        for (const Patches::Place& place : patches.places()) {
            toNext -= place.overNoiseDb;
            if (toNext < 0) {
                drawn.push_back(place);
                toNext += spacing;
            }
        }
        samples[i] = patches.cut(drawn);
    });
    Matrix all;
    for (const Matrix& sample : samples)
        all.appendRows(sample);
    return all;
}

Matrix sphericalKMeans(const Matrix& points, Index count, Random random, const Task& task)
{
    constexpr int rounds = 4;
    Matrix centroids = chosenRows(points, random.stratifiedSample(points.rows(), count));
    std::vector<std::int32_t> nearest(points.rows());
    for (int round = 0;; ++round) {
        for (Index c = 0; c < centroids.rows(); ++c)
            eigen(centroids).row(c).normalize();
        if (round == rounds)
            return centroids;
        const PackedVectors packed(centroids);
        parallelChunks(points.rows(), 1536, task.silent(), [&](Index begin, Index end) {
            packed.nearest(points.middleRows(begin, end - begin), nearest.data() + begin);
        });
        // The old centroid stays in the sum, so that one without points lives on.
        for (Index i = 0; i < points.rows(); ++i)
            eigen(centroids).row(nearest[i]) += eigen(points).row(i);
    }
}

Codebook::Scale learnScale(const Matrix& patches, Index pool, Random random, const Task& task)
{
    // Few axes: the weaker ones hold the grain of the noise, which whitening would magnify.
    constexpr Index axes = 24, shapes = 256;
    Pca pca = Pca::fit(patches, axes);
    const float leastVariance = 0.1F * pca.variances.back() + 1e-3F;
    for (Index axis = 0; axis < axes; ++axis)
        eigen(pca.components).row(axis) /= std::sqrt(pca.variances[axis] + leastVariance);
    const Matrix centre = dotRows({pca.mean.data(), 1, Patches::cells}, pca.components);
    return {pool,
            pca.components,
            {centre.values().begin(), centre.values().end()},
            sphericalKMeans(pca.project(patches), shapes, random, task)};
}

} // namespace

Codebook Codebook::learn(std::span<const CallSpectrogram* const> spectrograms, std::uint64_t seed, const Task& task)
{
    constexpr std::array<Index, 2> pools{1, 4}; // Notes, and the rhythm of several.

    Codebook codebook{std::vector<Scale>(pools.size())};
    parallelFor(std::ssize(pools), task, [&](Index i) {
        if (const Matrix patches = samplePatches(spectrograms, pools[i], seed, task.silent()); patches.rows() > 1)
            codebook.scales[i] = learnScale(patches, pools[i], Random(seed, ~i), task);
    });
    std::erase_if(codebook.scales, [](const Scale& scale) { return scale.shapes.empty(); });
    return codebook;
}

} // namespace refrain
