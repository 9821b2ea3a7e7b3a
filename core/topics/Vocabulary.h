#pragma once

#include "core/base/Task.h"
#include "core/learn/Pca.h"

#include <cstdint>

namespace refrain {

using Words = std::vector<std::int32_t>;

struct VocabularySettings {
    Index size = 1000; ///< At most the number of frames.
    Index seedingFrames = 3000;
    Index batchFrames = 10000;
    std::uint64_t seed = 0;
    Index mostDimensions = 0; ///< Of the subspace, to leave out the noise of frames that are not smooth. 0 for any.
};

/// Mini-batch k-means (Sculley 2010) from a greedy k-means++ start.
///
/// The centroids lie in the principal subspace that holds nearly all of the frames' variance, which for
/// smoothed spectra has a third of the dimensions. What a frame has outside that subspace adds the same to
/// its distance from every centroid, so the nearest one inside it is exactly the nearest one.
struct Vocabulary {
    Pca subspace;
    Matrix centroids; ///< In the subspace's coordinates.

    /// `files` hold one frame a row, all of one width.
    static Vocabulary train(std::span<const MatrixView> files, const VocabularySettings& settings,
                            const Task& task = {});

    struct Quantised {
        Words words;
        double squaredError = 0; ///< Each frame's squared distance to its word, over all bins, summed.
    };
    Quantised quantise(MatrixView frames, const Task& task = {}) const;
    std::vector<Quantised> quantise(std::span<const MatrixView> files, const Task& task = {}) const;

    Index size() const { return centroids.rows(); }
    /// Each word as a frame.
    Matrix wordFrames() const;

    void serialise(auto& a) { a("subspace", subspace, "centroids", centroids); }
};

/// The point of a falling curve that lies farthest below the chord between its ends.
Index elbowIndex(std::span<const double> x, std::span<const double> y);

} // namespace refrain
