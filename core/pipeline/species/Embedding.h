#pragma once
// From a window to the features that a classifier takes.

#include "core/learn/Standardiser.h"
#include "core/pipeline/network/NetworkEmbedder.h"
#include "core/species/Codebook.h"

namespace refrain {

/// A codebook or a network, and after either the join features.
struct Embedding {
    Codebook codebook;
    NetworkModel network;
    std::vector<Matrix> motifs; ///< To join with, or none.

    bool usesNetwork() const { return codebook.scales.empty(); }
    std::vector<FeatureGroup> groups() const;
    Index featureCount() const;
    /// False for one that a damaged file could hold.
    bool isConsistent() const;

    void serialise(auto& a) { a(codebook, network, motifs); }
};

/// An embedding laid out for use. Safe to share between threads.
class Embedder {
public:
    /// The caller keeps `embedding` alive.
    Embedder(const Embedding& embedding, const Task& task);

    /// A row per picture. Only a network asks for the clip behind one, by its place and on any thread.
    Matrix describe(std::span<const CallPicture* const> pictures, const std::function<Buffer<float>(Index)>& clipAt,
                    const Task& task) const;

private:
    const Embedding& embedding_;
    CodebookReader codebook_;
    std::unique_ptr<NetworkEmbedder> network_;
};

} // namespace refrain
