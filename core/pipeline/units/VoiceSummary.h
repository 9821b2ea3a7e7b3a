#pragma once

#include "core/pipeline/model/Analysis.h"
#include "core/project/VoiceList.h"

namespace refrain {

/// One voice of an analysis, and what it found before any correction.
struct VoiceSummary {
    ListedVoice listed;
    bool isMain = false;
    Index units = 0;
    Index setAside = 0;
    QStringList typeNames;   ///< Empty if its units are named after examples.
    double typicalUnitS = 0; ///< The median.
    /// A clear unit of about that length, if there is any unit.
    Id exampleRecording = 0;
    Box example;

    QJsonObject toJson() const;
};

/// Returns the main voice and then the others, also those that are switched off. The analysis must have a unit model.
std::vector<VoiceSummary> summariseVoices(const Analysis& analysis);

} // namespace refrain
