#pragma once
// Settling two label sets into a third. How far that has come is kept in the project, so it can be taken up again.

#include "core/project/Project.h"

namespace refrain {

struct ConsensusSets {
    Id first = 0;
    Id second = 0;
    Id consensus = 0;
};

/// One stretch that the two sets label differently. One side may be empty.
struct Disagreement {
    Id recording = 0;
    double onsetS = 0;
    double offsetS = 0;
    Labels first;
    Labels second;

    /// Of its earliest label.
    Id id() const { return (first.empty() ? second : first).front().id; }
};

enum class Verdict { First, Second, Neither };

/// Makes an active set of the units that both sets match and name alike, with the mean of their bounds.
/// Only recordings that both have labelled count, and it is an Error if there is none.
void startSettling(Project& project, Id first, Id second);
/// The last one started, while its three sets exist.
std::optional<ConsensusSets> settling(const ProjectState& project);
/// Copies that side's labels into the consensus.
void settle(Project& project, const Disagreement& disagreement, Verdict verdict);

/// Matches the two sets again only when one of them has changed, since a verdict must not wait for that.
class Disagreements {
public:
    /// Those without a verdict, in order of recording and time. They last until the next call.
    std::vector<const Disagreement*> openIn(const ProjectState& project);

private:
    std::vector<std::shared_ptr<const Labels>> matchedLists_;
    std::vector<Disagreement> all_;
};

} // namespace refrain
