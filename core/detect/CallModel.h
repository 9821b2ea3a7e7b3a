#pragma once
// Finds the calls of one or more names that share a band and a time scale.

#include "core/detect/Cues.h"
#include "core/units/UnitSpace.h"

namespace refrain {

struct CallModel {
    CallSearch search;
    UnitSpace space;
    Matrix points;                     ///< A row for each example.
    std::vector<CallProfile> profiles; ///< One for each name.

    /// Whether its parts fit each other, as they do unless it was read from a faulty file.
    bool isConsistent() const;

    void serialise(auto& a) { a("search", search, "space", space, "points", points, "profiles", profiles); }
    static constexpr bool hasNestedFields = true;
};

/// The least score of a detection.
constexpr float leastCallScore = 0.5F;

struct ScoredCall {
    Index candidate = 0;
    double onsetS = 0;
    double offsetS = 0;
    float lowHz = 0;
    float highHz = 0;
    int name = 0;
    float score = 0;     ///< From 0 to 1: how much it is like a call of this name.
    float nameShare = 1; ///< From 0 to 1: how far this name leads the others.
};

/// Returns the stretch's own candidates that no better one displaces, in order of time, however low their scores.
std::vector<ScoredCall> scoreCalls(const CallModel& model, const CallCandidates& candidates);

} // namespace refrain
