#pragma once

#include "core/pipeline/model/Analysis.h"

namespace refrain {

/// The type that a topic mostly is.
struct TopicType {
    QString name;    ///< Empty if none of the topic's words lies in a named unit.
    Index words = 0; ///< How many of the words that were counted lie in units of that name.
};

/// Returns, for each topic, the name of the found units that hold most of its words. The person's corrections count.
/// Of long recordings it counts evenly spread words. The analysis must have topics.
std::vector<TopicType> topicTypes(const ProjectState& project, const Analysis& analysis);

} // namespace refrain
