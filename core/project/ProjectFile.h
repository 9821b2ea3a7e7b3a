#pragma once
// The tables of a .refrain file, which docs/project-file.md describes.

#include "core/project/Database.h"
#include "core/project/ProjectState.h"

namespace refrain::projectfile {

void createTables(Database& database);
struct Contents {
    ProjectState state;
    QMap<QString, Id> lastIds;
    bool wasUpgraded = false; ///< Whether the file has an older format. Reading leaves the file as it is.
};

/// Reads a file of any format so far. One that is no project, is damaged or is from a later release is an Error.
Contents read(Database& database);

// Each adds the item, or replaces the one with its id. An id of 0 is replaced by a new one.
void write(Database& database, Recording& recording, const QString& projectPath);
void write(Database& database, LabelSet& set);
void write(Database& database, Id set, Id recording, ProjectLabel& label);
void writeSetting(Database& database, const QString& name, const QJsonValue& value);
void writeResult(Database& database, const QString& name, const QByteArray& data);

/// Returns the highest id that each table has ever given out.
QMap<QString, Id> lastIds(Database& database);
/// Replaces the file at `path` with the whole project, or fails and leaves it as it was.
void writeWhole(const ProjectState& state, const QMap<QString, Id>& lastIds, const QString& path);

/// Whether the set and the recording of every label are in the project.
bool ownersExist(const ProjectState& state);

} // namespace refrain::projectfile
