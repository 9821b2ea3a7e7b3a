#pragma once

#include "core/base/Task.h"
#include "core/pipeline/network/Track.h"

namespace refrain {

constexpr Index mostSpecies = 1000;

struct SpeciesFolder {
    QStringList species; ///< In natural order.
    std::vector<Track> tracks;
    QStringList notes; ///< One message for each file that was left out, and for whatever else the user should know.
};

/// Lists the tracks of a folder with a sub-folder per species, of BirdCLEF's table of metadata, or of a folder that
/// holds that table. Only headers are read. Fewer than two species are an Error.
SpeciesFolder readSpeciesFolder(const QString& path, int channel, const Task& task = {});
/// Keeps the tracks whose `problems` entry is empty and the species that have any, and notes the problems.
void dropTracks(SpeciesFolder& folder, const QStringList& problems);

/// Returns a group number for each track. Copies of a file, and files with one Xeno-canto number, share a group.
std::vector<Index> recordingGroups(std::span<const Track> tracks);
/// Returns whether this is the name for recordings in which none of the species calls.
bool meansNoCall(const QString& species);

} // namespace refrain
