#pragma once
// Builds a consensus: a third label set from two, by a person's verdict wherever they differ.
// The project records what has been decided, so the work can be resumed and either set can be edited meanwhile.

#include "core/project/Project.h"

#include <QSet>

namespace refrain {

struct ConsensusSets {
    Id first = 0;
    Id second = 0;
    Id consensus = 0;
};

/// Labels that need a verdict: two that mark the same sound, or unmatched labels that touch. One side may be empty.
struct Disagreement {
    Id recording = 0;
    Labels first;
    Labels second;
    /// Labels that were copied into the consensus here before one of the sets was edited. A verdict removes them.
    /// If both sides are empty, the verdict Neither keeps them.
    Labels outdated;
    /// A checksum of the labels, which changes with any edit of them.
    quint64 key = 0;

    /// Returns the times that the labels span.
    Box span() const;
    /// Whether the sides have one name and close boundaries. Such labels need a verdict only after an edit.
    bool isAgreed() const;
};

enum class Verdict { First, Second, Neither };

/// Makes a new active set with a copy of each label on which the two sets agree.
/// Only recordings that both have labelled count, and it is an Error if there is none.
void startConsensus(Project& project, Id first, Id second);
/// Returns the sets of the last consensus that was started, while all three exist.
std::optional<ConsensusSets> consensusSets(const ProjectState& project);

/// The disagreements of the last consensus that have no verdict yet.
class Disagreements {
public:
    /// Returns them in order of recording and time. They are valid until the next call, which matches the two sets
    /// again only if one of them has changed.
    std::vector<const Disagreement*> openIn(const ProjectState& project);
    /// Gives a verdict on one of those that openIn() returned, and copies that side's labels into the consensus.
    /// Where the sets have come to agree, taking a side also takes every other such agreement.
    void decide(Project& project, std::size_t index, Verdict verdict) const;

    /// One record of a decision: a disagreement's key, and the checksum of a label that was copied for it, or 0.
    struct Decision {
        quint64 key = 0;
        quint64 copy = 0;

        void serialise(auto& a) { a(key, copy); }
    };

private:
    void match(const ProjectState& project, const ConsensusSets& sets);
    void findOutdated(const ProjectState& project, Id consensus, const QSet<quint64>& copies);

    std::vector<std::shared_ptr<const Labels>> matchedLists_;
    QJsonValue matchedAgreements_;
    std::vector<Disagreement> unagreed_;     ///< All but those that were agreed at the start.
    std::vector<Decision> brokenAgreements_; ///< Those from the start whose labels have been edited since.
    std::vector<Disagreement> inNeitherSet_;
    std::vector<Disagreement*> open_;
    QSet<Id> outdatedIds_;
};

} // namespace refrain
