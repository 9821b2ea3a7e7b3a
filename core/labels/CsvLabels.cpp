#include "core/labels/Formats.h"
#include "core/tables/Table.h"

namespace refrain {

QByteArray writeCsvLabels(const LabelTable& source)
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
    return Header(extraColumns).find({"confidence", "score", "classprob", "detprob", "probability"});
}

} // namespace refrain
