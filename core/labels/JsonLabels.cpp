// Turns the JSON annotations of AviaNZ and BatDetect2 into tables. A row's line is its number in the file's list.

#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace refrain {
namespace {

QString cellOfJson(const QJsonValue& value)
{
    return value.isDouble() ? csvNumber(value.toDouble()) : value.toString().trimmed();
}

/// Reads [metadata, [start, end, low, high, [label, ...]], ...], which gives a row for each label of each segment.
LabelSheet aviaNzSheet(const QJsonArray& segments)
{
    LabelSheet sheet = sheetWithHeadings(
        {"Start (s)", "End (s)", "Low Freq (Hz)", "High Freq (Hz)", "Annotation", "Call type", "Confidence", "Filter"},
        Tr::tr("AviaNZ annotations"));
    int number = 0;
    for (const QJsonValue segment : segments) {
        ++number;
        // Early versions kept the metadata in a segment that starts at -1.
        if (segment.isObject() || segment[0].toDouble() == -1)
            continue;
        // They also gave the band as a fraction, which AviaNZ itself now reads as no band.
        const bool hasBand = segment[3].toDouble() > 1;
        const QStringList box{cellOfJson(segment[0]), cellOfJson(segment[1]), hasBand ? cellOfJson(segment[2]) : "",
                              hasBand ? cellOfJson(segment[3]) : ""};
        const QJsonArray labels = segment[4].toArray().isEmpty() ? QJsonArray{segment[4]} : segment[4].toArray();
        for (const QJsonValue label : labels) {
            const QJsonValue percent = label["certainty"];
            sheet.rows.push_back(
                {number, box + QStringList{cellOfJson(label.isObject() ? label["species"] : label),
                                           cellOfJson(label["calltype"]),
                                           percent.isDouble() ? csvNumber(percent.toDouble() / 100) : "",
                                           cellOfJson(label["filter"])}});
        }
    }
    return sheet;
}

LabelSheet batDetectSheet(const QJsonObject& file)
{
    const QStringList keys{"start_time", "end_time", "low_freq", "high_freq", "class",
                           "class_prob", "det_prob", "event",    "individual"};
    LabelSheet sheet = sheetWithHeadings(keys + QStringList{"file"}, Tr::tr("BatDetect2 annotations"));
    for (const QJsonArray calls = file["annotation"].toArray(); const QJsonValue call : calls) {
        SheetRow& row = sheet.rows.emplace_back(SheetRow{static_cast<int>(sheet.rows.size()) + 1});
        for (const QString& key : keys)
            row.cells << cellOfJson(call[key]);
        row.cells << cellOfJson(file["id"]);
    }
    if (const double factor = file["time_exp"].toDouble(1); factor != 1)
        sheet.notes
            << Tr::tr("Its recording is time-expanded by %1, and needs that factor in Refrain too.").arg(factor);
    return sheet;
}

} // namespace

std::optional<LabelSheet> jsonSheet(const QString& text)
{
    static const QRegularExpression opening(R"(\A\s*(\{\s*"|\[\s*[[{\]]))");
    if (!text.left(200).contains(opening))
        return {};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (document.isNull())
        fail(Tr::tr("is damaged or cut off (%1)").arg(error.errorString()));
    if (document["annotation"].isArray())
        return batDetectSheet(document.object());
    const QJsonArray segments = document.array();
    if (!document.isArray() || (segments.size() > 1 && !segments.last().isArray()))
        fail(Tr::tr("is not a label file that Refrain knows. It reads the JSON of AviaNZ and BatDetect2."));
    return aviaNzSheet(segments);
}

} // namespace refrain
