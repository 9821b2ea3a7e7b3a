#pragma once

#include "core/scene/timeline/MotifScene.h"

namespace refrain {

// These save PDF, SVG or PNG, by the extension of `path`.

/// Saves the self-similarity matrix. With the extension csv, it saves the numbers.
void saveSimilarity(const std::shared_ptr<const SimilarityPicture>& picture, const QString& path);
/// Saves the halves side by side.
void saveFeaturesAndProfiles(std::span<const FeaturesAndProfile> halves, const QString& path);

} // namespace refrain
