#pragma once
// A vocabulary of short spectrogram shapes, learned without labels by spherical k-means on whitened patches (after
// Stowell and Plumbley 2014). A window is described by how strongly and how often each shape occurs, and how high.

#include "core/base/Product.h"
#include "core/base/Random.h"
#include "core/base/Task.h"
#include "core/species/CallSpectrogram.h"

namespace refrain {

struct Codebook {
    /// The shapes of one length.
    struct Scale {
        std::int64_t pool = 1;     ///< Frames that are averaged into one.
        Matrix whitening;          ///< One axis a row.
        std::vector<float> centre; ///< The mean patch, along those axes.
        Matrix shapes;             ///< Unit vectors along those axes, one a row.

        void serialise(auto& a) { a(pool, whitening, centre, shapes); }
    };
    std::vector<Scale> scales;

    /// Learns a codebook. The result has no scales if the spectrograms hold nothing but noise.
    static Codebook learn(std::span<const CallSpectrogram* const> spectrograms, std::uint64_t seed,
                          const Task& task = {});

    Index featureCount() const;
    /// Returns the length of each run of features of one kind.
    std::vector<Index> groupSizes() const;
    /// Turns a window's features into those of an animal that does not exist: it has the same shapes at another
    /// pitch, or other shapes at the same pitch.
    void makeDecoy(std::span<float> features, Random& random) const;
    /// Returns whether the sizes and values are valid, which those from a damaged file may not be.
    bool isConsistent() const;

    void serialise(auto& a) { a(scales); }
};

/// Computes features with a codebook. Safe to share between threads.
class CodebookReader {
public:
    /// The caller keeps `codebook` alive.
    explicit CodebookReader(const Codebook& codebook);

    /// Writes featureCount() values, none negative, on the calling thread. Two sounds in one window give about the
    /// greater of their values.
    void describe(const CallSpectrogram& spectrogram, std::span<float> features) const;

private:
    struct Scale {
        const Codebook::Scale* source;
        PackedVectors whitening;
        PackedVectors shapes;
    };
    static void describeScale(const Scale& scale, const CallSpectrogram& spectrogram, std::span<float> features);

    std::vector<Scale> scales_;
};

} // namespace refrain
