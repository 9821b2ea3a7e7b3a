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
/// Any table with a start and an end or duration: crowsetta, DAS, BirdNET, Kaleidoscope, our own.
bool isIntervalHeader(const Header& header);
LabelTable readIntervalTable(const Sheet& sheet, const LabelReadOptions& options);

QString writeIntervalTable(const LabelTable& table);
QString writeRaven(const LabelTable& table);
QString writeAudacity(const std::vector<Label>& labels);
QString writeTextGrid(std::vector<Label> labels);

/// Chooses the column of names among those not `used`, or -1, and notes the choice and the other columns in `table`.
/// `extras` receives the positions of table.extraColumns.
int chooseNameColumn(const Sheet& sheet, const std::vector<int>& used, const LabelReadOptions& options,
                     LabelTable& table, std::vector<int>& extras);

/// Adds the row, or notes why its times are impossible. Returns whether it was added.
bool addRow(LabelTable& table, LabelRow row, int line);
/// Puts the two ends in order. A band from 0 to 0 Hz is none, and so is one that is not finite.
void setBand(Label& label, std::optional<double> lowHz, std::optional<double> highHz);
SkippedLine notATime(int line, const QString& cell);

} // namespace refrain
