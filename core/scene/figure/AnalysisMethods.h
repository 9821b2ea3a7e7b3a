#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// Part of a methods paragraph, with the works that it cites.
struct Prose {
    QStringList sentences;
    QStringList works;
};

QString milliseconds(double seconds);

/// Tells how the topics and units came about: the settings as they were used, the examples that the model was given,
/// and what the person has corrected since.
void describeAnalysis(const Analysis& analysis, const ProjectState& project, Prose& prose);

} // namespace refrain
