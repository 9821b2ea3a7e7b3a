#pragma once
// Search by example: the stretches of any recording that sound like a chosen one. It needs no analysis.

#include "core/pipeline/common/Context.h"
#include "core/project/Project.h"

namespace refrain {

struct SearchExample {
    Recording recording;
    Label label; ///< If it has a band, only that band is compared.
};

struct SearchMatch {
    Id recording = 0;
    Label label; ///< It has the example's length, band and name.
    float similarity = 0;

    bool operator==(const SearchMatch&) const = default;
};

struct SearchResults {
    std::vector<std::vector<SearchMatch>> matches; ///< For each example, best first, without the example itself.
    QStringList notes; ///< Messages about recordings that could not be searched, and examples that are poor.
};

/// Searches the recordings for each example, comparing the sound above the noise. A recording's id tells whether an
/// example lies in it.
SearchResults searchByExample(std::span<const SearchExample> examples, std::span<const Recording> recordings,
                              const Parameters& parameters, Index mostMatches, const Context& context);

struct LabelledMatches {
    Index added = 0;
    Index unitsReplaced = 0; ///< How many of the model's units the new labels rename or take the place of.
};
/// Adds the matches under `name` to the active set, in one step. A sound that the set already has is left as it is.
/// In the corrections, a match of one of the found units names that unit and keeps its bounds.
LabelledMatches labelMatches(Project& project, std::span<const SearchMatch> matches, const QString& name);

} // namespace refrain
