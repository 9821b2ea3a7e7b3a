#pragma once
// Search by example: the stretches of any recording that sound like a chosen one. It needs no analysis.

#include "core/pipeline/common/Context.h"
#include "core/project/Project.h"

namespace refrain {

struct SearchExample {
    Recording recording;
    Label stretch; ///< With a band, only that band is compared.
};

struct SearchMatch {
    Id recording = 0;
    Label stretch; ///< With the example's length, band and name.
    float similarity = 0;

    bool operator==(const SearchMatch&) const = default;
};

struct SearchResults {
    std::vector<std::vector<SearchMatch>> matches; ///< For each example, best first, without its own place.
    QStringList notes; ///< About recordings that could not be searched, and examples that are poor.
};

/// Compares the sound above the noise. A recording's id tells whether an example lies in it.
SearchResults searchByExample(std::span<const SearchExample> examples, std::span<const Recording> recordings,
                              const Parameters& parameters, Index mostMatches, const Context& context);

/// Adds them under `name` to the active set of people's labels, in one step. A sound that the set already has is
/// left as it is. Returns how many were added.
Index labelMatches(Project& project, std::span<const SearchMatch> matches, const QString& name);

} // namespace refrain
