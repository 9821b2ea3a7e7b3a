#pragma once
// topics.csv, units.csv and summary.json, which docs/command-line.md describes.

#include "core/pipeline/model/Analysis.h"

namespace refrain {

QByteArray topicsHeader(Index topicCount);
QByteArray topicsRows(const QString& path, const RecordingTopics& result);
QByteArray unitsHeader();
QByteArray unitsRows(const QString& path, const Labels& units);

QJsonObject summarise(const Analysis& analysis, const ProjectState& project, const Timings& seconds);

/// Writes all three files, and recordings.csv, for the project's analysis and found units.
void writeResults(const QString& folder, const Analysis& analysis, const ProjectState& project,
                  const QJsonObject& summary);
void writeSummary(const QString& folder, const QJsonObject& summary);

} // namespace refrain
