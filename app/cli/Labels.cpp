#include "app/cli/Command.h"
#include "app/cli/LabelFormats.h"
#include "core/labels/RecordingName.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void keepRecording(LabelTable& table, const QString& path, const QString& recording)
{
    for (LabelRow& row : table.rows) {
        row.fileStartS = 0;
        if (row.file.isEmpty())
            row.file = recording;
    }
    const auto others =
        std::erase_if(table.rows, [&](const LabelRow& row) { return !namesRecording(row.file, recording); });
    if (others > 0 && table.rows.empty())
        failOn(path, Tr::tr("has no labels for %1").arg(recording));
}

void convertLabels(const Arguments& arguments)
{
    const QString path = arguments.text("FILE");
    LabelTable table = readLabelFile(path, {arguments.text("--column")});
    for (const QString& message : describeSkipped(path, table))
        tell(message);
    if (table.nameColumnChoices.size() > 1 && !arguments.has("--column"))
        tell(Tr::tr("Names come from: %1. --column chooses among: %2")
                 .arg(table.nameColumn.isEmpty() ? Tr::tr("no column") : table.nameColumn,
                      table.nameColumnChoices.join(", ")));
    if (table.wholeRecordings)
        tell(Tr::tr("This table labels whole recordings and gives no times, so they are written as 0."));
    if (arguments.has("--recording"))
        keepRecording(table, path, arguments.text("--recording"));
    print(writeLabels(table, labelFormats()[arguments.text("--to", "csv")]));
}

} // namespace

Command labelsCommand()
{
    return {
        "labels",
        Tr::tr("Print a label file as CSV or in another format."),
        {{"FILE", Tr::tr("Labels from Raven, Audacity, Praat or Sonic Visualiser, or a table."), Option::Text, true},
         {"--to", Tr::tr("The format to write."), Option::Text, false, labelFormats().keys()},
         {"--column", Tr::tr("The column or tier that holds the names.")},
         {"--recording", Tr::tr("Only the labels of this recording.")}},
        convertLabels};
}

} // namespace refrain::cli
