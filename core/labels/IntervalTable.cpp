#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Positions, -1 where missing.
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

bool onlyDeclaresAType(const Sheet& sheet, const IntervalColumns& columns, const SheetRow& row)
{
    const QString start = row.cell(columns.onset);
    return sheet.header.has("name") && sheet.header.has("startseconds") &&
           (start.isEmpty() || start.toLower() == "nan");
}

/// A row with a name of its own is a label, even if its recording is called "Total".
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
            for (const int column : extras)
                label.extras << numbers.withDecimalPoint(row.cell(column));
            addRow(table, {row.cell(columns.file), std::move(label)}, row.line);
        } else if (!onlyDeclaresAType(sheet, columns, row)) {
            table.skipped.push_back(notATime(row.line, row.cell(onsetS ? end : columns.onset)));
        }
    }
    return table;
}

QString writeIntervalTable(const LabelTable& table)
{
    const auto hertz = [](std::optional<double> hz) { return hz ? csvNumber(*hz, 6) : QString(); };
    QString text = "file,onset_s,offset_s,low_hz,high_hz,label\n";
    for (const LabelRow& row : table.rows)
        text += csvLine({row.file, csvNumber(row.label.onsetS), csvNumber(row.label.offsetS), hertz(row.label.lowHz),
                         hertz(row.label.highHz), row.label.name});
    return text;
}

} // namespace refrain
