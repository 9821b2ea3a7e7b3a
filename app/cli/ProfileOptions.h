#pragma once
// What the commands that compute matrix profiles share.

#include "app/cli/Session.h"
#include "core/pipeline/motifs/ProfileStage.h"

namespace refrain::cli {

/// Returns these options, followed by the profile's settings, --force, --preset and those of every analysing command.
std::vector<Option> withProfileOptions(std::vector<Option> options);
ProfileSettings profileSettings(const Arguments& arguments);

/// Opens one recording. A folder is an Error.
Recording oneRecording(const QString& path);
/// Learns topics from these recordings if the features are topic mixtures, and otherwise returns null.
std::shared_ptr<const Analysis> topicsIfNeeded(const ProfileSettings& settings, std::span<const Recording> recordings,
                                               Session& session);
/// Says how long a slow job will take and what would be quicker. Without --force, it refuses an impractical one.
void announceCost(const ProfileCost& cost, const Arguments& arguments, Session& session);

} // namespace refrain::cli
