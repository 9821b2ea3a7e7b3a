#include "core/labels/Formats.h"
#include "core/text/Text.h"

#include <QXmlStreamReader>

namespace refrain {

std::optional<LabelTable> readSonicVisualiser(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    if (!xml.readNextStartElement() || xml.name() != u"sv")
        return {};
    LabelTable table{.formatName = Tr::tr("Sonic Visualiser layer")};
    QHash<QString, double> ratesByDataset;
    double sampleRate = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes has = xml.attributes();
        if (xml.name() == u"model")
            ratesByDataset[has.value("dataset").toString()] = has.value("sampleRate").toDouble();
        if (xml.name() == u"dataset")
            sampleRate = ratesByDataset.value(has.value("id").toString());
        if (xml.name() != u"point")
            continue;
        if (!(sampleRate > 0))
            fail(Tr::tr("does not give the sample rate of its labels"));
        const auto line = static_cast<int>(xml.lineNumber());
        bool valid = false;
        const double frame = has.value("frame").toDouble(&valid);
        Label label{frame / sampleRate, (frame + has.value("duration").toDouble()) / sampleRate,
                    has.value("label").trimmed().toString()};
        if (const double lowHz = has.value("value").toDouble(); has.hasAttribute("extent"))
            setBand(label, lowHz, lowHz + has.value("extent").toDouble());
        if (valid)
            addRow(table, {{}, label}, line);
        else
            table.skipped.push_back(notATime(line, has.value("frame").toString()));
    }
    if (xml.hasError())
        fail(Tr::tr("is damaged at line %1 (%2)").arg(xml.lineNumber()).arg(xml.errorString()));
    return table;
}

} // namespace refrain
