#pragma once
// The parts behind LabelFile.h. Private to core/labels.
//
// Whatever has rows and columns first becomes a LabelSheet. mapColumns() works out what its columns mean, and
// readMappedRows() makes the labels. A function that is given content of another format returns nothing. An Error
// gives the cause, to which the caller adds the file.

#include "core/labels/LabelFile.h"
#include "core/tables/Sheet.h"

namespace refrain {

class TableRecordings;

constexpr double latestTimeS = 1e9;

/// A table whose rows are labels.
struct LabelSheet : Sheet {
    QString formatName;
    bool hasOwnHeadings = true; ///< False if Refrain has supplied them, or if there are none.
    bool listsNames = false;    ///< Whether a cell may hold several names, as in BirdCLEF's tables.
    std::vector<SkippedLine> skipped;
    QStringList notes;
};

/// Returns a sheet without rows, under headings that Refrain supplies.
LabelSheet sheetWithHeadings(const QStringList& headings, const QString& formatName);

/// Whether the headings name a start and an end or duration, or are BirdCLEF's.
bool isLabelHeader(const Header& header);
bool isIntervalHeader(const Header& header);
bool isRavenHeader(const Header& header);
bool isBirdClefHeader(const Header& header);
bool isChirpityHeader(const Header& header);
bool isDasHeader(const Header& header);
bool isKaleidoscopeHeader(const Header& header);
bool isOpenSoundscapeHeader(const Header& header);

/// Returns the table in a text, whether its headings are known, unknown or missing.
std::optional<LabelSheet> findLabelSheet(const QString& text);
std::optional<LabelSheet> audacitySheet(const QString& text);
/// Reads the annotations of AviaNZ and BatDetect2.
std::optional<LabelSheet> jsonSheet(const QString& text);
/// Gives BirdCLEF's windows a start and an end.
LabelSheet birdClefSheet(Sheet sheet);
/// Merges the rows of each selection, of which Raven writes one for each view and channel.
void mergeRavenViews(Sheet& sheet);

/// Returns the indices of the columns whose headings name a start and an end. A missing one is -1.
std::pair<int, int> startAndEndColumns(const Header& header);
/// Works out the mapping from the options, the headings and the values. What it assumes goes into the sheet's notes.
ColumnMapping mapColumns(LabelSheet& sheet, const LabelReadOptions& options, TableRecordings& recordings);
/// Gives the roles Name and OtherName, or the columns of species, unless the user has.
void mapNames(const LabelSheet& sheet, ColumnMapping& mapping);
/// Returns the columns that could hold names: those that are no measurement and do not place the label.
std::vector<int> nameCandidates(const Sheet& sheet, const ColumnMapping& mapping);
/// Whether a column only numbers the rows: 1, 2, 3 and so on.
bool countsRows(const Sheet& sheet, int column);
/// Reads the number or the True or False in a species' column.
std::optional<double> presenceIn(const QString& cell);
/// Returns a row's recording, with its folders.
QString recordingOfRow(const SheetRow& row, const ColumnMapping& mapping, const Header& header);
LabelTable readMappedRows(LabelSheet sheet, const ColumnMapping& mapping, TableRecordings& recordings);

/// Leaves one row for each name of each window, where a cell lists several and rows are repeated.
void separateListedNames(LabelTable& table);
/// Makes times count from each file's start, in a Raven sequence that lacks the column File Offset.
void placeSequenceByLengths(LabelTable& table, TableRecordings& recordings);

std::optional<LabelTable> readSonicVisualiser(const QByteArray& bytes);
std::optional<LabelTable> readTextGrid(const QString& text, const LabelReadOptions& options);

QByteArray writeCsvLabels(const LabelTable& source);
QString writeRaven(const LabelTable& table);
QString writeAudacity(const std::vector<Label>& labels);
QString writeTextGrid(std::vector<Label> labels, double durationS);

/// Adds the row, or notes why its times are impossible. Returns whether it was added.
bool addRow(LabelTable& table, LabelRow row, int line);
/// Sets the label's band, with its limits in order. A negative limit is an open end. A band from 0 to 0 Hz, or one that
/// is not finite, is left unknown.
void setBand(Label& label, std::optional<double> lowHz, std::optional<double> highHz);
SkippedLine notATime(int line, const QString& cell);

} // namespace refrain
