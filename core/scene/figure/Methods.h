#pragma once

#include "core/scene/figure/FigureSettings.h"

namespace refrain {

/// Returns a methods paragraph on how the project's results were made, and then the works that it cites. With a figure,
/// it also says how that figure's spectrogram was made, which may read some audio. Motifs are described if the source
/// has a profile, the figure has its lane, or `withMotifs` asks for it.
QString methodsText(const SceneSource& source, const std::optional<FigureSettings>& figure, const Task& task,
                    bool withMotifs = false);

} // namespace refrain
