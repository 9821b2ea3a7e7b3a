#include "core/pipeline/topics/TopicRuns.h"

#include "core/base/ArgmaxOfRow.h"
#include "core/text/Text.h"

namespace refrain {

QString topicTitle(int topic, bool isBackground)
{
    return (isBackground ? Tr::tr("Topic %1 (background)") : Tr::tr("Topic %1")).arg(topic);
}

QString topicUnitName(Index topic)
{
    return QString("topic %1").arg(topic);
}

Labels topicRuns(const RecordingTopics& result, std::span<const std::uint8_t> isBackground)
{
    return TopicRunStream().push(result, isBackground, true);
}

Labels TopicRunStream::push(const RecordingTopics& part, std::span<const std::uint8_t> isBackground, bool last)
{
    Labels units;
    const auto endRun = [&] {
        if (documents_ > 0 && !isBackground[topic_])
            units.push_back({{onsetS_, offsetS_, topicUnitName(topic_)}, 0, shares_ / static_cast<double>(documents_)});
        *this = {};
    };
    for (Index document = 0; document < part.mixtures.rows(); ++document) {
        const Index topic = argmaxOfRow(part.mixtures, document);
        if (topic != topic_)
            endRun();
        if (documents_++ == 0)
            onsetS_ = part.span(document).first;
        topic_ = topic;
        offsetS_ = part.span(document).second;
        shares_ += part.mixtures(document, topic);
    }
    if (last)
        endRun();
    return units;
}

} // namespace refrain
