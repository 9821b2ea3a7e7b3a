#include "core/labels/Formats.h"
#include "core/tables/NumberReader.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// The indices of the columns that place a label. A missing column is -1.
struct IntervalColumns {
    explicit IntervalColumns(const Header& header)
        : onset(header.find({"begintimes", "onsets", "startseconds", "starts", "starttimes", "startsec", "onsetsec",
                             "onset", "start", "begin", "begintime", "starttime"})),
          offset(header.find({"endtimes", "offsets", "stopseconds", "endseconds", "ends", "stops", "endsec", "stopsec",
                              "offsetsec", "end", "stop", "endtime", "stoptime", "offset"})),
          lowHz(header.find({"lowfreqhz", "lowhz", "lowfrequencyhz", "minfreqhz"})),
          highHz(header.find({"highfreqhz", "highhz", "highfrequencyhz", "maxfreqhz"})),
          file(header.find({"file", "filename", "filepath", "infile", "notatedpath", "sourcefile", "audiofile",
                            "soundfiles", "recording", "path"}))
    {
        // Kaleidoscope's OFFSET is the start.
        if (onset < 0 && header.key(offset).startsWith("offset"))
            std::swap(onset, offset);
        if (offset < 0)
            duration = header.find({"deltatimes", "durations", "duration"});
        // Raven's "Max Freq (Hz)" is the loudest frequency, not the top of the band.
        if (lowHz < 0 || highHz < 0)
            lowHz = highHz = -1;
    }

    int onset, offset, lowHz, highHz, file;
    int duration = -1;
};

/// Returns the index of the column of channels, or -1. Only Raven's and Refrain's are known to count from 1.
int channelColumn(const Sheet& sheet)
{
    const int column = sheet.header.find({"channel"});
    const bool countsFromOne =
        (isRavenHeader(sheet.header) || sheet.header.has("onsets")) &&
        std::ranges::none_of(sheet.rows, [&](const SheetRow& row) { return row.cell(column) == u'0'; });
    return countsFromOne ? column : -1;
}

/// Whether the row is one of those without times, by which DAS declares a type.
bool onlyDeclaresAType(const Sheet& sheet, const IntervalColumns& columns, const SheetRow& row)
{
    const QString start = row.cell(columns.onset);
    return sheet.header.has("name") && sheet.header.has("startseconds") &&
           (start.isEmpty() || start.toLower() == "nan");
}

/// Whether the row is a spreadsheet's total. A row with a name of its own is a label, even if its recording is called
/// "Total".
bool isTotal(const SheetRow& row, int nameColumn)
{
    static const QStringList words{"total", "totals", "grand total", "sum"};
    return words.contains(row.cell(0).remove(':'), Qt::CaseInsensitive) &&
           (nameColumn <= 0 || row.cell(nameColumn).isEmpty() || NumberReader().number(row.cell(nameColumn)));
}

} // namespace

bool isIntervalHeader(const Header& header)
{
    const IntervalColumns columns(header);
    return columns.onset >= 0 && (columns.offset >= 0 || columns.duration >= 0);
}

LabelTable readIntervalTable(const Sheet& sheet, const LabelReadOptions& options)
{
    const IntervalColumns columns(sheet.header);
    const int end = columns.offset >= 0 ? columns.offset : columns.duration;
    const NumberReader numbers(sheet.rows, {columns.onset, end, columns.lowHz, columns.highHz});
    std::vector<int> used{columns.onset, end, columns.lowHz, columns.highHz, columns.file}, extras;
    if (isRavenHeader(sheet.header))
        used.insert(used.end(), {sheet.header.find({"selection"}), sheet.header.find({"view"})});
    LabelTable table{.formatName = Tr::tr("Table")};
    const int nameColumn = chooseNameColumn(sheet, used, options, table, extras);
    const int channel = channelColumn(sheet);
    for (const SheetRow& row : sheet.rows) {
        const std::optional<double> onsetS = numbers.seconds(row.cell(columns.onset)),
                                    endS = numbers.seconds(row.cell(end));
        if (sheet.separator == ',' && row.cells.size() > sheet.header.size()) {
            table.skipped.push_back({row.line, Tr::tr("it has more cells than the header. Text or a number with a "
                                                      "comma in it needs quotation marks")});
        } else if (&row == &sheet.rows.back() && isTotal(row, nameColumn)) {
            table.skipped.push_back({row.line, Tr::tr("it is a total")});
        } else if (onsetS && endS) {
            Label label{*onsetS, columns.offset >= 0 ? *endS : *onsetS + *endS, row.cell(nameColumn)};
            setBand(label, numbers.number(row.cell(columns.lowHz)), numbers.number(row.cell(columns.highHz)));
            if (const int number = row.cell(channel).toInt(); number > 0)
                label.channel = number;
            for (const int column : extras)
                label.extras << numbers.withDecimalPoint(row.cell(column));
            addRow(table, {row.cell(columns.file), std::move(label)}, row.line);
        } else if (!onlyDeclaresAType(sheet, columns, row)) {
            table.skipped.push_back(notATime(row.line, row.cell(onsetS ? end : columns.onset)));
        }
    }
    return table;
}

QByteArray writeIntervalTable(const LabelTable& source)
{
    const int confidence = confidenceColumn(source.extraColumns);
    const bool withChannel =
        std::ranges::any_of(source.rows, [](const LabelRow& row) { return row.label.channel > 1; });
    QStringList columns{"file", "onset_s", "offset_s", "low_hz", "high_hz", "label"};
    if (confidence >= 0)
        columns << "confidence";
    if (withChannel)
        columns << "channel";
    Table table(columns);
    for (const LabelRow& row : source.rows) {
        const Label& label = row.label;
        table.add(row.file).add({label.onsetS, 9}).add({label.offsetS, 9});
        table.add({label.lowHz, 6}).add({label.highHz, 6}).add(label.name);
        if (confidence >= 0)
            table.add(label.extras.value(confidence));
        if (withChannel)
            table.add(label.channel ? Cell(*label.channel) : Cell());
        table.endRow();
    }
    return table.csv();
}

int confidenceColumn(const QStringList& extraColumns)
{
    return Header(extraColumns).find({"confidence"});
}

} // namespace refrain
