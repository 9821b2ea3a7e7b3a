#include "core/labels/Formats.h"
#include "core/labels/RecordingName.h"
#include "core/labels/TableRecordings.h"
#include "core/tables/Csv.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <QHash>

#include <cmath>
#include <map>

namespace refrain {
namespace {

/// Raven rounds File Offset to a millisecond and Begin Time to a nanosecond.
constexpr double fileOffsetStepS = 0.001;

bool contradict(const SheetRow& one, const SheetRow& other)
{
    for (int column = 0; column < std::min(one.cells.size(), other.cells.size()); ++column)
        if (!one.cells[column].isEmpty() && !other.cells[column].isEmpty() && one.cells[column] != other.cells[column])
            return true;
    return false;
}

/// The columns that follow the seven standard ones.
class OwnColumns {
public:
    explicit OwnColumns(const LabelTable& table) : headings_(table.extraColumns)
    {
        const Header extras(headings_);
        channel_ = extras.find({"channel"});
        file_ = extras.find({"beginfile", "beginpath"});
        fileOffset_ = extras.find({"fileoffsets", "fileoffset"});
        const QStringList recordings = recordingsIn(table);
        if (file_ < 0 && !recordings.isEmpty())
            file_ = append(std::ranges::all_of(recordings, [](const QString& file) { return baseName(file) == file; })
                               ? "Begin File"
                               : "Begin Path");
        if (fileOffset_ < 0 && !recordings.isEmpty())
            fileOffset_ = append("File Offset (s)");
        const bool named =
            std::ranges::any_of(table.rows, [](const LabelRow& row) { return !row.label.name.isEmpty(); });
        if (!table.nameColumn.isEmpty() && !table.choicesAreTiers)
            name_ = append(table.nameColumn);
        else if (named)
            name_ = append(extras.has("annotation") ? "Label" : "Annotation");
    }

    QStringList headings() const { return withoutChannel(headings_); }

    QString channel(const Label& label) const
    {
        const int asRead = label.extras.value(channel_).section(' ', 0, 0).toInt();
        return QString::number(label.channel.value_or(std::max(1, asRead)));
    }

    QStringList cells(const LabelRow& row) const
    {
        QStringList cells = row.label.extras;
        cells.resize(headings_.size());
        if (file_ >= 0 && cells[file_].isEmpty())
            cells[file_] = row.file;
        if (file_ >= 0 && fileOffset_ >= 0) { // The label may have been moved since it was read.
            const std::optional<double> keptS = NumberReader().number(cells[fileOffset_]);
            if (!keptS || std::abs(*keptS - row.label.onsetS) > fileOffsetStepS)
                cells[fileOffset_] = csvNumber(row.label.onsetS);
        }
        if (name_ >= 0)
            cells[name_] = row.label.name;
        return withoutChannel(cells);
    }

private:
    int append(const QString& heading)
    {
        headings_ << heading;
        return static_cast<int>(headings_.size() - 1);
    }

    QStringList withoutChannel(QStringList cells) const
    {
        if (channel_ >= 0)
            cells.removeAt(channel_);
        return cells;
    }

    QStringList headings_;
    int channel_, file_, fileOffset_;
    int name_ = -1;
};

QString ravenLine(QStringList cells)
{
    for (QString& cell : cells)
        cell = tabSeparatedCell(escapeFormula(cell));
    return cells.join('\t') + '\n';
}

} // namespace

bool isRavenHeader(const Header& header)
{
    return header.has("begintimes") || (header.has("begintime") && header.has("selection"));
}

// A selection on several channels lists them all in its cell, so that its label belongs to no single one.
void mergeRavenViews(Sheet& sheet)
{
    const Header& header = sheet.header;
    const int selection = header.find({"selection"}), view = header.find({"view"}), channel = header.find({"channel"});
    const int begin = header.find({"begintimes", "begintime"}), file = header.find({"beginpath", "beginfile"});
    if (selection < 0)
        return;
    std::vector<SheetRow> merged;
    QHash<std::pair<QString, double>, std::size_t> indices;
    for (SheetRow& row : sheet.rows) {
        // Numbers start again where tables were joined, so the number alone does not identify a selection.
        const std::pair identity(row.cell(selection) + '\t' + row.cell(file),
                                 NumberReader().seconds(row.cell(begin)).value_or(-1));
        SheetRow* first = indices.contains(identity) ? &merged[indices[identity]] : nullptr;
        const bool knownChannel = first && first->cell(channel).split(' ').contains(row.cell(channel));
        const bool sameView = knownChannel && first->cell(view) == row.cell(view);
        if (!first || (sameView && contradict(*first, row))) {
            indices[identity] = merged.size();
            merged.push_back(std::move(row));
            continue;
        }
        first->cells.resize(std::max(first->cells.size(), row.cells.size()));
        if (!knownChannel && !first->cell(channel).isEmpty() && !row.cell(channel).isEmpty())
            first->cells[channel] += ' ' + row.cell(channel);
        for (int column = 0; column < row.cells.size(); ++column)
            if (first->cells[column].isEmpty())
                first->cells[column] = row.cells[column];
    }
    sheet.rows = std::move(merged);
}

void placeSequenceByLengths(LabelTable& table, TableRecordings& recordings)
{
    std::map<QString, std::pair<double, double>> onsetsByFile;
    for (const LabelRow& row : table.rows) {
        const double onsetS = row.label.onsetS;
        auto& [firstS, lastS] = onsetsByFile.try_emplace(row.file, onsetS, onsetS).first->second;
        firstS = std::min(firstS, onsetS);
        lastS = std::max(lastS, onsetS);
    }
    QStringList files = recordingsIn(table);
    std::ranges::sort(files, {}, [&](const QString& file) { return onsetsByFile[file].first; });
    const auto overlap = [&](const QString& a, const QString& b) {
        return onsetsByFile[a].second >= onsetsByFile[b].first;
    };
    if (files.size() < 2 || std::ranges::adjacent_find(files, overlap) != files.end())
        return;

    QHash<QString, double> startsS;
    bool fitsEachFile = true, fitsSequence = true;
    double startS = 0;
    for (const QString& file : std::as_const(files)) {
        const double durationS = recordings.of(file).durationS.value_or(-1);
        const auto [firstS, lastS] = onsetsByFile[file];
        fitsEachFile = fitsEachFile && lastS <= durationS;
        fitsSequence = fitsSequence && firstS >= startS - fileOffsetStepS && lastS <= startS + durationS;
        startsS[file] = startS;
        startS += durationS;
    }
    if (fitsEachFile && !fitsSequence)
        return;
    if (!fitsSequence || fitsEachFile) {
        table.notes << Tr::tr("Its times seem to run on from file to file, but it has no column “File Offset (s)”, so "
                              "they are left as they are. Add that measurement in Raven and save the table again.");
        return;
    }
    for (LabelRow& row : table.rows) {
        row.fileStartS = startsS.value(row.file);
        row.label.onsetS -= row.fileStartS;
        row.label.offsetS -= row.fileStartS;
    }
    table.notes << Tr::tr("It has no column “File Offset (s)”, so its rows were placed by the lengths of the files.");
}

QString writeRaven(const LabelTable& table)
{
    const OwnColumns own(table);
    QString text = ravenLine(QStringList{"Selection", "View", "Channel", "Begin Time (s)", "End Time (s)",
                                         "Low Freq (Hz)", "High Freq (Hz)"} +
                             own.headings());
    int selection = 0;
    for (const LabelRow& row : table.rows) {
        const Label& label = row.label;
        const double lowHz = label.lowHz.value_or(0);
        text +=
            ravenLine(QStringList{QString::number(++selection), "Spectrogram 1", own.channel(label),
                                  csvNumber(row.fileStartS + label.onsetS), csvNumber(row.fileStartS + label.offsetS),
                                  csvNumber(lowHz, 6), csvNumber(label.highHz.value_or(lowHz), 6)} +
                      own.cells(row));
    }
    return text;
}

} // namespace refrain
