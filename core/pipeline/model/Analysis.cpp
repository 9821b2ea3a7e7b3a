#include "core/pipeline/model/Analysis.h"

namespace refrain {
std::pair<double, double> RecordingTopics::span(Index document) const
{
    const auto edge = [this](Index i) { return std::clamp(documentGrid.edge(static_cast<double>(i)), 0.0, durationS); };
    return {edge(document), document + 1 == mixtures.rows() ? durationS : edge(document + 1)};
}

bool AnalysisRecord::covers(Id recording) const
{
    return std::ranges::find(recordings, recording, &AnalysedRecording::id) != recordings.end();
}

const RecordingTopics* Analysis::topicsOf(Id recording) const
{
    const auto found = recordingTopics.find(recording);
    return found == recordingTopics.end() ? nullptr : found->second.get();
}

std::vector<const RecordingTopics*> Analysis::allTopics() const
{
    std::vector<const RecordingTopics*> all;
    for (const AnalysedRecording& recording : recordings)
        if (const RecordingTopics* result = topicsOf(recording.id))
            all.push_back(result);
    return all;
}

Index LearnedTopics::wordCount() const
{
    Index count = 0;
    for (const float uses : model.wordCounts.values())
        count += static_cast<Index>(uses);
    return count;
}

TopicSettings topicSettings(const Parameters& parameters)
{
    constexpr Index mostAutomaticTopics = 64;
    const bool automatic = parameters.isAutomatic(keys::topics);
    return {.topics = automatic ? mostAutomaticTopics : parameters[keys::topics],
            .alpha = static_cast<float>(parameters[keys::alpha]),
            .beta = static_cast<float>(parameters[keys::beta]),
            .gamma = automatic ? static_cast<float>(parameters[keys::gamma]) : 0,
            .radius = parameters[keys::radius],
            .sweeps = parameters[keys::sweeps],
            .seed = static_cast<std::uint64_t>(parameters[keys::seed]),
            .hasSilentWord = parameters[keys::features] == FeatureKind::Robust,
            .keepsToUnits =
                parameters[keys::features] == FeatureKind::Robust && parameters[keys::units] == UnitMethod::Detector};
}

} // namespace refrain
