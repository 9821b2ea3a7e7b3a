// Makes labels from the rows of a table, by its mapping.

#include "core/labels/ClockTime.h"
#include "core/labels/Formats.h"
#include "core/labels/TableRecordings.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <cmath>

namespace refrain {
namespace {

/// Raven rounds File Offset to a millisecond and Begin Time to a nanosecond.
constexpr double fileOffsetRoundingS = 0.001;

/// Reads the rows of one table in turn.
class MappedRowReader {
public:
    MappedRowReader(LabelSheet& sheet, const ColumnMapping& mapping, TableRecordings& recordings)
        : sheet_(sheet), mapping_(mapping), recordings_(recordings),
          numbers_(sheet.rows,
                   {column(Start), column(End), column(Duration), column(Low), column(High), column(Score)}),
          isFromR_(sheet.header.has("soundfiles") || mapping.headings.value(column(Start)).contains("..")),
          isFromBirdNet_(sheet.header.has("commonname") || sheet.header.has("speciescode")),
          isFromDas_(isDasHeader(sheet.header)),
          hasFreeTextNames_(!sheet.hasOwnHeadings || column(Name) == sheet.header.find({"label", "annotation"})),
          accepted_(sheet.header.has("calllengths") ? sheet.header.find({"accepted"}) : -1),
          date_(sheet.header.find({"date", "begindate", "startdate"}))
    {
        table_.formatName = sheet.formatName;
        table_.mapping = mapping;
        table_.skipped = std::move(sheet.skipped);
        table_.notes = sheet.notes;
        table_.wholeRecordings = !mapping[Start];
        listExtras();
    }

    LabelTable readAll()
    {
        table_.rows.reserve(sheet_.rows.size());
        for (SheetRow& row : sheet_.rows) {
            read(row);
            row.cells = {}; // The labels take the place of the rows in memory.
        }
        std::ranges::stable_sort(table_.skipped, {}, &SkippedLine::line);
        noteCount(Tr::tr("rows left out because they say “nocall”: %L1"), placeholders_);
        noteCount(Tr::tr("rows left out because they are not accepted: %L1"), rejected_);
        noteCount(Tr::tr("rows in which no species is present: %L1"), withoutSpecies_);
        return std::move(table_);
    }

private:
    using enum ColumnRole;

    int column(ColumnRole role) const { return mapping_[role].index; }

    void noteCount(const QString& message, qsizetype count)
    {
        if (count > 0)
            table_.notes << message.arg(count);
    }

    /// Returns the heading under which a column is kept. Raven's own get their spelling back from R and MATLAB.
    QString keptHeading(int index) const
    {
        static const QMap<QString, QString> ravens{
            {"beginfile", "Begin File"}, {"beginpath", "Begin Path"}, {"fileoffsets", "File Offset (s)"}};
        return ravens.value(sheet_.header.key(index), mapping_.headings[index]);
    }

    /// Whether a label holds all that a column says, so that the column is not kept.
    bool isUsedUp(int index) const
    {
        const Header& header = sheet_.header;
        if (index == column(Recording))
            return !header.key(index).startsWith("begin"); // Raven's are written back as they were.
        const bool numbersRavensRows =
            isRavenHeader(header) && (index == header.find({"selection"}) || index == header.find({"view"}));
        return numbersRavensRows || std::ranges::count(mapping_.speciesColumns, index) > 0 ||
               std::ranges::any_of(std::array{Start, End, Duration, Low, High, Name},
                                   [&](ColumnRole role) { return column(role) == index; });
    }

    void listExtras()
    {
        QStringList& headings = table_.extraColumns;
        for (int index = 0; index < mapping_.headings.size(); ++index) {
            const bool isBlank = mapping_.firstCells[index].isEmpty() &&
                                 (!sheet_.hasOwnHeadings || sheet_.header.heading(index).isEmpty());
            if (!isBlank && !isUsedUp(index)) {
                extras_.push_back(index);
                headings << keptHeading(index);
            }
        }
        // The score is the extra column that confidenceColumn() finds.
        const auto score = std::ranges::find(extras_, column(Score)) - extras_.begin();
        for (int found = 0; (found = confidenceColumn(headings)) >= 0 && found != score;)
            headings[found] += " (other)";
        if (score < headings.size() && confidenceColumn(headings) < 0)
            headings[score] = "Confidence";
        hasSpeciesScores_ = std::ranges::any_of(sheet_.rows, [&](const SheetRow& row) {
            return std::ranges::any_of(mapping_.speciesColumns, [&](int species) {
                const double value = presenceIn(row.cell(species)).value_or(0);
                return value != 0 && value != 1;
            });
        });
        if (hasSpeciesScores_)
            headings.prepend("Confidence");
        if (!sheet_.hasOwnHeadings)
            return;
        table_.nameColumn = mapping_.headings.value(column(Name));
        for (const int index : nameCandidates(sheet_, mapping_))
            table_.nameColumnChoices << mapping_.headings[index];
    }

    std::nullopt_t skip(const SheetRow& row, const QString& reason)
    {
        table_.skipped.push_back({row.line, reason});
        return std::nullopt;
    }

    std::nullopt_t skipAsNoTime(const SheetRow& row, ColumnRole role)
    {
        return skip(row, notATime(row.line, row.cell(column(role))).reason);
    }

    /// Returns the seconds from the recording's start to a time of day.
    std::optional<double> sinceRecordingStart(const SheetRow& row, ColumnRole role, const QString& file)
    {
        std::optional<ClockTime> time = parseClockTime(row.cell(column(role)));
        if (!time)
            return skipAsNoTime(row, role);
        const TableRecordings::Facts& facts = recordings_.of(file);
        if (!facts.startTime)
            return skip(row, Tr::tr("it has a time of day, and when its recording starts is not known"));
        // A column of dates may give the evening on which a night began, so it counts only where the time is not
        // enough.
        if (!time->date.isValid() && facts.durationS > secondsInADay - 3600) {
            time->date = parseClockTime(row.cell(date_) + " 00:00").value_or(ClockTime()).date;
            if (!time->date.isValid())
                return skip(row, Tr::tr("its recording lasts a day or more, so it needs a date such as 2024-05-31"));
        }
        const double seconds = secondsBetween(clockTimeOf(*facts.startTime), *time);
        if (seconds < 0)
            return skip(row, Tr::tr("its time of day is before its recording starts"));
        return seconds;
    }

    /// Returns a cell's time in seconds, or skips the row.
    std::optional<double> seconds(const SheetRow& row, ColumnRole role, const QString& file)
    {
        const ColumnUnit unit = mapping_[role].unit;
        if (unit == ColumnUnit::TimeOfDay)
            return sinceRecordingStart(row, role, file);
        const QString cell = row.cell(column(role));
        const std::optional<double> value = numbers_.seconds(cell);
        if (!value)
            return skipAsNoTime(row, role);
        if (unit == ColumnUnit::Seconds || cell.contains(':'))
            return value;
        if (unit != ColumnUnit::Samples)
            return unit == ColumnUnit::Minutes ? *value * 60 : *value / 1000;
        if (const std::optional<double> rate = recordings_.of(file).sampleRate)
            return *value / *rate;
        return skip(row, Tr::tr("its times are in samples, and its recording is not at hand to give the rate. "
                                "--sample-rate sets it"));
    }

    /// Returns where a label ends, on the timeline of its start.
    std::optional<double> endOf(const SheetRow& row, const QString& file, double onsetS)
    {
        if (mapping_[End].unit == ColumnUnit::TimeOfDay && mapping_[Start].unit == ColumnUnit::TimeOfDay) {
            const auto from = parseClockTime(row.cell(column(Start))), to = parseClockTime(row.cell(column(End)));
            if (!from || !to)
                return skipAsNoTime(row, from ? End : Start);
            return onsetS + secondsBetween(*from, *to);
        }
        if (mapping_[End])
            return seconds(row, End, file);
        const std::optional<double> lengthS = mapping_[Duration] ? seconds(row, Duration, file) : 0.0;
        return lengthS ? std::optional(onsetS + *lengthS) : std::nullopt;
    }

    /// Sets the times, counted from the start of the row's recording. Returns false if the row was skipped.
    bool place(const SheetRow& row, LabelRow& placed)
    {
        const bool hasOffset = mapping_[FileOffset] && numbers_.seconds(row.cell(column(FileOffset)));
        const bool byClock = mapping_[Start].unit == ColumnUnit::TimeOfDay;
        const std::optional<double> onsetS = seconds(row, byClock && hasOffset ? FileOffset : Start, placed.file);
        const std::optional<double> offsetS = onsetS ? endOf(row, placed.file, *onsetS) : std::nullopt;
        if (!onsetS || !offsetS)
            return false;
        placed.label.onsetS = *onsetS;
        placed.label.offsetS = *offsetS;
        if (byClock || !hasOffset || (mapping_[Recording] && placed.file.isEmpty()))
            return true;
        // In a sequence of files, Raven's Begin Time runs on and File Offset starts again.
        const std::optional<double> inFileS = seconds(row, FileOffset, placed.file);
        if (inFileS && std::abs(*onsetS - *inFileS) > fileOffsetRoundingS &&
            std::max(std::abs(*onsetS), std::abs(*inFileS)) <= latestTimeS) {
            placed.fileStartS = *onsetS - *inFileS;
            placed.label.onsetS = *inFileS;
            placed.label.offsetS = *inFileS + (*offsetS - *onsetS);
        }
        return inFileS.has_value();
    }

    std::optional<double> hertz(const SheetRow& row, ColumnRole role) const
    {
        const std::optional<double> value = mapping_[role] ? numbers_.number(row.cell(column(role))) : std::nullopt;
        return value && mapping_[role].unit == ColumnUnit::Kilohertz ? *value * 1000 : value;
    }

    QString nameOf(const SheetRow& row) const
    {
        QString name = row.cell(column(Name));
        if (isFromR_ && name == u"NA")
            name.clear();
        // pandas writes the type 12 as 12.0 if its column has a gap.
        if (!hasFreeTextNames_ && name.endsWith(u".0") && name.chopped(2).toUInt() > 0)
            name.chop(2);
        return name.isEmpty() ? row.cell(column(OtherName)) : name;
    }

    /// Whether the row is a spreadsheet's total. A row with a name of its own is a label, even if its recording is
    /// called "Total".
    bool isTotal(const SheetRow& row) const
    {
        static const QStringList words{"total", "totals", "grand total", "sum"};
        const QString name = row.cell(column(Name));
        return &row == &sheet_.rows.back() && words.contains(row.cell(0).remove(':'), Qt::CaseInsensitive) &&
               (column(Name) <= 0 || name.isEmpty() || NumberReader().number(name));
    }

    /// Whether the row is one of those without times, by which DAS declares a type.
    bool onlyDeclaresAType(const SheetRow& row) const
    {
        return isFromDas_ && (row.cell(column(Start)).isEmpty() || row.cell(column(Start)).toLower() == "nan");
    }

    void read(const SheetRow& row)
    {
        if (sheet_.separator == ',' && sheet_.hasOwnHeadings && row.cells.size() > sheet_.header.size()) {
            skip(row, Tr::tr("it has more cells than the header. Text or a number with a comma in it needs quotation "
                             "marks"));
        } else if (isTotal(row)) {
            skip(row, Tr::tr("it is a total"));
        } else if (accepted_ >= 0 && presenceIn(row.cell(accepted_)) == 0.0) {
            ++rejected_;
        } else if (isFromBirdNet_ && row.cell(column(Name)).compare(u"nocall", Qt::CaseInsensitive) == 0) {
            ++placeholders_;
        } else if (!onlyDeclaresAType(row)) {
            readLabel(row);
        }
    }

    void readLabel(const SheetRow& row)
    {
        LabelRow placed{recordingOfRow(row, mapping_, sheet_.header)};
        if (mapping_[Start] && !place(row, placed))
            return;
        Label& label = placed.label;
        setBand(label, hertz(row, Low), hertz(row, High));
        if (mapping_[Channel]) {
            const int shift = mapping_[Channel].unit == ColumnUnit::FromZero ? 1 : 0;
            const double number = NumberReader().number(row.cell(column(Channel))).value_or(-1) + shift;
            if (number >= 1 && number <= AudioInfo::mostChannels)
                label.channel = static_cast<int>(number);
        }
        label.extras.reserve(std::ssize(extras_));
        for (const int index : extras_)
            label.extras << numbers_.withDecimalPoint(row.cell(index));
        if (!mapping_.speciesColumns.empty())
            return addEachSpecies(row, placed);
        label.name = nameOf(row);
        addRow(table_, std::move(placed), row.line);
    }

    void addEachSpecies(const SheetRow& row, const LabelRow& window)
    {
        bool any = false;
        for (const int species : mapping_.speciesColumns) {
            if (const std::optional<double> value = presenceIn(row.cell(species));
                !value || *value < mapping_.threshold)
                continue;
            any = true;
            LabelRow present = window;
            present.label.name = mapping_.headings[species];
            if (hasSpeciesScores_)
                present.label.extras.prepend(row.cell(species).replace(',', '.'));
            if (!addRow(table_, std::move(present), row.line))
                return;
        }
        withoutSpecies_ += any ? 0 : 1;
    }

    LabelSheet& sheet_;
    const ColumnMapping& mapping_;
    TableRecordings& recordings_;
    NumberReader numbers_;
    bool isFromR_, isFromBirdNet_, isFromDas_, hasFreeTextNames_;
    int accepted_; ///< DeepSqueak's column that says whether a call was accepted.
    int date_;
    bool hasSpeciesScores_ = false;
    std::vector<int> extras_;
    LabelTable table_;
    qsizetype placeholders_ = 0, rejected_ = 0, withoutSpecies_ = 0;
};

QString insideFolder(const QString& folder, const QString& name)
{
    if (name.isEmpty())
        return folder;
    if (folder.isEmpty())
        return name;
    const QChar slash = folder.contains('\\') ? '\\' : '/';
    return folder.endsWith(slash) ? folder + name : folder + slash + name;
}

} // namespace

QString recordingOfRow(const SheetRow& row, const ColumnMapping& mapping, const Header& header)
{
    const int recording = mapping[ColumnRole::Recording].index, folder = mapping[ColumnRole::Folder].index;
    QString name = row.cell(recording);
    if (name.isEmpty())
        return recording >= 0 && header.key(recording) == u"beginpath" ? row.cell(header.find({"beginfile"})) : name;
    if (folder < 0 || name.contains('/') || name.contains('\\'))
        return name;
    // Kaleidoscope's FOLDER lies within its INDIR.
    const int root = header.find({"indir"});
    const QString inner = root == folder || row.cell(folder) == u'.' ? QString() : row.cell(folder);
    return insideFolder(insideFolder(row.cell(root), inner), name);
}

LabelTable readMappedRows(LabelSheet sheet, const ColumnMapping& mapping, TableRecordings& recordings)
{
    LabelTable table = MappedRowReader(sheet, mapping, recordings).readAll();
    if (sheet.listsNames)
        separateListedNames(table);
    if (isRavenHeader(sheet.header) && sheet.header.key(mapping[ColumnRole::Recording].index).startsWith("begin") &&
        !mapping[ColumnRole::FileOffset])
        placeSequenceByLengths(table, recordings);
    return table;
}

} // namespace refrain
