#pragma once

#include "core/scene/timeline/MotifScene.h"

namespace refrain {

// As PDF, SVG or PNG, by the ending of `path`.

/// Or its numbers as CSV.
void saveSimilarity(const std::shared_ptr<const SimilarityPicture>& picture, const QString& path);
/// The halves side by side.
void saveFeaturesAndProfiles(std::span<const FeaturesAndProfile> halves, const QString& path);

} // namespace refrain
