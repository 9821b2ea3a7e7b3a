#pragma once

#include "core/project/ProjectState.h"
#include "core/scene/gallery/Thumbnail.h"

namespace refrain {

/// A proposal beside other sounds of its name, all on one scale.
struct ReviewTiles {
    Tile proposal;
    /// People's labels of that name, which are ticked, and then the proposals of which the model is surest.
    std::vector<Tile> examples;

    /// The proposal must be in the project.
    static ReviewTiles of(const ProjectState& project, const Swatches& swatches, const LabelRef& proposal);
};

} // namespace refrain
