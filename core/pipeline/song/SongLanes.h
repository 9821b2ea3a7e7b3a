#pragma once
// Song structure as three label sets of a project. Once proposed, the lanes are the truth: tables and figures are
// read from them. A recording in which a person has changed any of them is never proposed for again.

#include "core/pipeline/song/SongStructure.h"
#include "core/project/Project.h"

#include <array>

namespace refrain {

enum SongLane { SongsLane, ThemesLane, PhrasesLane };
/// By recording.
using SongLanes = std::map<Id, std::array<Labels, 3>>;

/// What the project's lanes are proposed from.
struct LaneSettings {
    Id unitSet = 0;
    StructureSettings structure;

    bool operator==(const LaneSettings&) const = default;
};
/// Until a set is chosen, or once it has gone: people's labels, or else the found units, or else 0.
LaneSettings laneSettings(const ProjectState& project);

SongLanes storedLanes(const ProjectState& project);
bool hasEditedLanes(const ProjectState& project, Id recording);
/// One message if any recording has edited lanes.
QStringList editedLanesNote(const ProjectState& project);

/// Edited recordings keep their lanes, and lend their names for themes to the others.
SongLanes proposeLanes(const ProjectState& project, const LaneSettings& settings, const Task& task = {});
/// In one step. It leaves edited recordings alone, also those edited since the proposal was made.
void storeLanes(Project& project, const LaneSettings& settings, const SongLanes& lanes);
/// With any edits.
void removeLanes(Project& project);

/// A unit belongs to the phrase that covers its middle, and a phrase likewise to a theme and a song.
SongStructure structureFromLanes(const ProjectState& project, const LaneSettings& settings, const SongLanes& lanes);

} // namespace refrain
