#pragma once

#include "core/base/Task.h"
#include "core/learn/Pca.h"

#include <cstdint>

namespace refrain {

using Words = std::vector<std::int32_t>;

struct VocabularySettings {
    Index size = 1000; ///< The number of words, which must not exceed the number of frames.
    Index seedingFrames = 3000;
    Index batchFrames = 10000;
    std::uint64_t seed = 0;
    /// The most dimensions of the subspace, or 0 for no limit. A limit leaves out the noise of unsmoothed frames.
    Index maxDimensions = 0;
};

/// A codebook that turns frames into words, learned by mini-batch k-means (Sculley 2010) from a greedy k-means++ start.
///
/// The centroids lie in the principal subspace that holds nearly all of the frames' variance, which for smoothed
/// spectra has a third of the dimensions. The part of a frame outside that subspace adds equally to its squared
/// distance from every centroid, so a search within the subspace is exact.
struct Vocabulary {
    Pca subspace;
    Matrix centroids; ///< One word per row, in the subspace's coordinates.

    /// Trains on `files`, which have one frame per row and all have the same width.
    static Vocabulary train(std::span<const MatrixView> files, const VocabularySettings& settings,
                            const Task& task = {});

    struct Quantised {
        Words words;
        double squaredError = 0; ///< The sum of each frame's squared distance to its word, over all bins.
    };
    /// Returns the nearest word to each frame.
    Quantised quantise(MatrixView frames, const Task& task = {}) const;
    std::vector<Quantised> quantise(std::span<const MatrixView> files, const Task& task = {}) const;

    Index size() const { return centroids.rows(); }
    /// Returns each word's centroid as a frame, one per row.
    Matrix wordFrames() const;

    void serialise(auto& a) { a("subspace", subspace, "centroids", centroids); }
};

/// Returns the elbow of a falling curve: the index of the point farthest below the chord between its ends.
Index elbowIndex(std::span<const double> x, std::span<const double> y);

} // namespace refrain
