#pragma once
// topics.csv, units.csv and summary.json, which docs/command-line.md describes.

#include "core/pipeline/model/Analysis.h"
#include "core/pipeline/results/Staging.h"

namespace refrain {

/// The name of the project in the folder that `analyse` writes.
constexpr auto projectFileName = "project.refrain";
/// The maker of these tables, for OutputGuard, whether the command or the window writes them.
constexpr auto analysisMaker = "analyse";

/// Without a topic model, topics.csv has no columns of topics and no rows.
QByteArray topicsHeader(const Analysis& analysis);
QByteArray topicsRows(const QString& path, const RecordingTopics& result);
QByteArray unitsHeader();
QByteArray unitsRows(const QString& path, const Labels& units);

QJsonObject summarise(const Analysis& analysis, const ProjectState& project, const Timings& seconds);

/// Fails if the folder holds an archive's results, which the tables of an analysis must not displace.
void requireNoArchiveIn(const QString& folder);
/// Stages topics.csv, units.csv and recordings.csv for every analysed recording, and returns any notes for the user.
/// The units are the project's found units, with their corrections. Topic bars that the project lacks are computed.
QStringList stageTables(Staging& staging, const Analysis& analysis, const ProjectState& project, const Task& task);
void stageSummary(const Staging& staging, const QJsonObject& summary);

/// Stages and publishes the tables and the summary. Returns notes for the user, such as on edited tables that it kept.
QStringList writeResults(const QString& folder, const Analysis& analysis, const ProjectState& project,
                         const QJsonObject& summary, const Task& task = {});

} // namespace refrain
