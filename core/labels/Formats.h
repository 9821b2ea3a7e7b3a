#pragma once
// One reader and writer per format, behind LabelFile.h. Private to core/labels.
// A reader returns nothing for content of another format. Its Errors give the cause, to which the caller adds the file.

#include "core/labels/LabelFile.h"
#include "core/tables/Sheet.h"

namespace refrain {

constexpr double latestTimeS = 1e9;

bool isLabelHeader(const Header& header);

std::optional<LabelTable> readSonicVisualiser(const QByteArray& bytes);
std::optional<LabelTable> readTextGrid(const QString& text, const LabelReadOptions& options);
std::optional<LabelTable> readAudacity(const QString& text);

bool isBirdClefHeader(const Header& header);
LabelTable readBirdClef(const Sheet& sheet, const LabelReadOptions& options);
bool isRavenHeader(const Header& header);
LabelTable readRaven(Sheet sheet, const LabelReadOptions& options);
/// Whether a table has a start and an end or duration, as crowsetta, DAS, BirdNET, Kaleidoscope and Refrain write.
bool isIntervalHeader(const Header& header);
LabelTable readIntervalTable(const Sheet& sheet, const LabelReadOptions& options);

QByteArray writeIntervalTable(const LabelTable& table);
QString writeRaven(const LabelTable& table);
QString writeAudacity(const std::vector<Label>& labels);
QString writeTextGrid(std::vector<Label> labels);

/// Returns the index of the column of names among those not `used`, or -1. It records the choice and the remaining
/// columns in `table`. `extras` receives the indices of table.extraColumns.
int chooseNameColumn(const Sheet& sheet, const std::vector<int>& used, const LabelReadOptions& options,
                     LabelTable& table, std::vector<int>& extras);

/// Adds the row, or notes why its times are impossible. Returns whether it was added.
bool addRow(LabelTable& table, LabelRow row, int line);
/// Sets the label's band, with its limits in order. A band from 0 to 0 Hz, or one that is not finite, is left unknown.
void setBand(Label& label, std::optional<double> lowHz, std::optional<double> highHz);
SkippedLine notATime(int line, const QString& cell);

} // namespace refrain
