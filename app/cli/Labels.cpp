#include "app/cli/Command.h"
#include "app/cli/LabelFormats.h"
#include "app/cli/TableOptions.h"
#include "core/labels/RecordingMatcher.h"
#include "core/labels/RecordingName.h"
#include "core/text/Text.h"

#include <QFileInfo>
#include <QSet>

namespace refrain::cli {
namespace {

void keepRecording(LabelTable& table, const QString& path, const QString& recording)
{
    for (LabelRow& row : table.rows) {
        row.fileStartS = 0;
        if (row.file.isEmpty())
            row.file = recording;
    }
    const QStringList names = recordingsIn(table);
    const QFileInfo file(recording);
    const std::vector<int> matches =
        RecordingMatcher({file.isFile() ? file.absoluteFilePath() : recording}).match(names);
    QSet<QString> own;
    for (qsizetype i = 0; i < names.size(); ++i)
        if (matches[i] >= 0 || names[i] == recording)
            own << names[i];
    if (own.isEmpty() && std::ranges::count(matches, RecordingMatcher::Ambiguous) > 0)
        failOn(path, Tr::tr("has several recordings named %1. Put its folder before the name.").arg(recording));
    const auto others = std::erase_if(table.rows, [&](const LabelRow& row) { return !own.contains(row.file); });
    if (others > 0 && table.rows.empty())
        failOn(path, Tr::tr("has no labels for %1").arg(recording));
}

void convertLabels(const Arguments& arguments)
{
    const QString path = arguments.text("FILE");
    const QString recording = arguments.text("--recording");
    LabelReadOptions options = tableOptions(arguments);
    options.nameColumn = arguments.text("--column");
    const QString given = QFileInfo(recording).isFile() ? QFileInfo(recording).absoluteFilePath() : recording;
    options.findRecording = [given, beside = recordingsBeside(path)](const QString& name) {
        return beside(name.isEmpty() || recordingKey(name) == recordingKey(given) ? given : name);
    };
    LabelTable table = readLabelFile(path, options);
    tell(describeReading(path, table));
    if (table.nameColumnChoices.size() > 1 && !arguments.has("--column"))
        tell(Tr::tr("--column chooses the names among: %1").arg(table.nameColumnChoices.join(", ")));
    for (const QString& message : describeSkipped(path, table) + describeUnnamed(path, table))
        tell(message);
    if (table.wholeRecordings)
        tell(Tr::tr("This table labels whole recordings and gives no times, so they are written as 0."));
    if (arguments.has("--recording"))
        keepRecording(table, path, recording);
    const LabelFormat format = labelFormats()[arguments.text("--to", "csv")];
    if (format == LabelFormat::TextGrid && recordingsIn(table).size() <= 1)
        if (const std::optional<AudioInfo> info = options.findRecording(recordingsIn(table).value(0)))
            table.durationS = info->durationS();
    print(writeLabels(table, format));
}

} // namespace

Command labelsCommand()
{
    return {"labels", Tr::tr("Print a label file as CSV or in another format."),
            withTableOptions({{"FILE", Tr::tr("Labels from Raven, Audacity, Praat and other programs, or any table."),
                               Option::Text, true},
                              {"--to", Tr::tr("The format to write."), Option::Text, false, labelFormats().keys()},
                              {"--column", Tr::tr("The column or tier that holds the names.")},
                              {"--recording", Tr::tr("Only the labels of this recording.")}}),
            convertLabels};
}

} // namespace refrain::cli
