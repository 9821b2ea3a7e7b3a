#pragma once

#include "core/scene/figure/FigureSettings.h"

namespace refrain {

/// A paragraph for a paper on how the project's results were made, with the version, the settings as they were used
/// and the seed, and then the works that it cites. With a figure, it also says how that
/// figure's spectrogram was made, which may take reading some audio. Motifs are described if the source has a profile,
/// or the figure its lane, or `withMotifs` asks for it.
QString methodsText(const SceneSource& source, const std::optional<FigureSettings>& figure, const Task& task,
                    bool withMotifs = false);

} // namespace refrain
