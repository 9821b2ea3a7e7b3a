#include "core/pipeline/TopicRuns.h"

#include "core/base/GreatestColumn.h"

namespace refrain {

QString topicUnitName(Index topic)
{
    return QString("topic %1").arg(topic);
}

Labels topicRuns(const RecordingTopics& result, std::span<const std::uint8_t> isBackground)
{
    Labels units;
    for (Index first = 0, end = 0; first < result.mixtures.rows(); first = end) {
        const Index topic = greatestColumn(result.mixtures, first);
        double shares = 0;
        for (; end < result.mixtures.rows() && greatestColumn(result.mixtures, end) == topic; ++end)
            shares += result.mixtures(end, topic);
        if (!isBackground[topic])
            units.push_back({{result.span(first).first, result.span(end - 1).second, topicUnitName(topic)},
                             0,
                             shares / static_cast<double>(end - first)});
    }
    return units;
}

} // namespace refrain
