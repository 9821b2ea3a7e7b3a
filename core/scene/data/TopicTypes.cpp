#include "core/scene/data/TopicTypes.h"

namespace refrain {

std::vector<TopicType> topicTypes(const ProjectState& project, const Analysis& analysis)
{
    constexpr Index mostWords = 40'000;
    const Index topics = analysis.topics->model.topicCount();
    Index words = 0;
    for (const auto& [recording, result] : analysis.recordingTopics)
        words += std::ssize(result->wordTopics);
    const Index stride = 1 + words / mostWords;
    const double lowHz = analysis.fitted[keys::minHz], highHz = analysis.fitted[keys::maxHz];

    QHash<QString, std::vector<Index>> counts;
    for (const auto& [recording, result] : analysis.recordingTopics) {
        for (const auto units = project.labels(SetKind::FoundUnits, recording); const ProjectLabel& unit : *units) {
            const Index first =
                (std::max<Index>(result->frameGrid.cellAt(unit.onsetS), 0) + stride - 1) / stride * stride;
            const Index end = std::min(result->frameGrid.cellAt(unit.offsetS) + 1, std::ssize(result->wordTopics));
            const bool isHeard = unit.lowHz.value_or(lowHz) < highHz && unit.highHz.value_or(highHz) > lowHz;
            if (first >= end || !isHeard || unit.name.isEmpty())
                continue;
            std::vector<Index>& own = counts[unit.name];
            own.resize(topics);
            for (Index word = first; word < end; word += stride)
                ++own[result->wordTopics[word]];
        }
    }
    QStringList names = counts.keys();
    names.sort(); // So that a tie does not depend on the hash.
    std::vector<TopicType> types(topics);
    for (const QString& name : names)
        for (Index topic = 0; topic < topics; ++topic)
            if (const Index count = counts[name][topic]; count > types[topic].words)
                types[topic] = {name, count};
    return types;
}

} // namespace refrain
