#include "core/tables/Workbook.h"

#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

#include <cmath>
#include <functional>
#include <memory>

namespace refrain {
namespace {

[[noreturn]] void failAsDamagedWorkbook(const QString& cause)
{
    fail(Tr::tr("is damaged or is not an .xlsx workbook (%1)").arg(cause));
}

/// The XML files inside a workbook.
class WorkbookParts {
public:
    explicit WorkbookParts(const QByteArray& bytes)
    {
        zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_source_free(source);
            failAsDamagedWorkbook(Tr::tr("it cannot be unpacked"));
        }
    }

    /// Calls `visit` at the start of each element of a part.
    void forEachElement(const QString& name, const std::function<void(QXmlStreamReader&)>& visit)
    {
        QXmlStreamReader xml(unpack(name));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                visit(xml);
        if (xml.hasError())
            failAsDamagedWorkbook(name + ": " + xml.errorString());
    }

private:
    QByteArray unpack(const QString& name)
    {
        constexpr qint64 mostMb = 1000;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(archive_.get(), qUtf8Printable(name), ZIP_FL_NOCASE), zip_fclose);
        if (!file)
            failAsDamagedWorkbook(name + ": " + zip_strerror(archive_.get()));
        QByteArray bytes, block(1 << 16, 0);
        while (const zip_int64_t got = zip_fread(file.get(), block.data(), block.size())) {
            if (got < 0)
                failAsDamagedWorkbook(name + ": " + zip_file_strerror(file.get()));
            if (unpacked_ += got; unpacked_ > mostMb * 1'000'000)
                fail(Tr::tr("is too large: a workbook may unpack to %L1 MB").arg(mostMb));
            bytes.append(block.constData(), got);
        }
        return bytes;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
    qint64 unpacked_ = 0;
};

/// Reads a string's runs of text, without their phonetic hints.
QString readRichText(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text.remove("_x000D_").replace('\t', ' ');
}

/// Whether a number format shows a date or a time. The numbers are those of ECMA-376's built-in formats.
bool showsDateOrTime(int id, QString code)
{
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\])"), field("[ymdhs]");
    if (code.isEmpty())
        return (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
    return code.remove(literal).toLower().contains(field);
}

class WorkbookReader {
public:
    explicit WorkbookReader(const QByteArray& bytes) : parts_(bytes) {}

    std::vector<Worksheet> readAll()
    {
        QHash<QString, QString> sheetParts;
        QString strings, styles;
        parts_.forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes has = xml.attributes();
            const QString part = QDir::cleanPath(QDir("/xl").filePath(has.value("Target").toString())).mid(1);
            if (has.value("Type").endsWith(u"/worksheet"))
                sheetParts[has.value("Id").toString()] = part;
            else if (has.value("Type").endsWith(u"/sharedStrings"))
                strings = part;
            else if (has.value("Type").endsWith(u"/styles"))
                styles = part;
        });
        if (!strings.isEmpty())
            parts_.forEachElement(strings, [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si")
                    strings_ << readRichText(xml);
            });
        if (!styles.isEmpty())
            readStyles(styles);

        std::vector<Worksheet> sheets;
        parts_.forEachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes has = xml.attributes();
            if (has.value("date1904") == u"1" || has.value("date1904") == u"true")
                dayZero_ = QDate(1904, 1, 1);
            for (const QXmlStreamAttribute& attribute : has)
                if (xml.name() == u"sheet" && attribute.name() == u"id" &&
                    sheetParts.contains(attribute.value().toString()))
                    sheets.push_back(
                        {has.value("name").toString(), readSheet(sheetParts[attribute.value().toString()])});
        });
        std::erase_if(sheets, [](const Worksheet& sheet) { return sheet.text.isEmpty(); });
        return sheets;
    }

private:
    void readStyles(const QString& part)
    {
        QHash<int, QString> codes;
        parts_.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt")
                codes[xml.attributes().value("numFmtId").toInt()] = xml.attributes().value("formatCode").toString();
            if (xml.name() != u"cellXfs")
                return;
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                const int id = xml.attributes().value("numFmtId").toInt();
                isDateStyle_ << showsDateOrTime(id, codes.value(id));
            }
        });
    }

    /// Returns the text of a number of days, which is a time below 32 and a date from there on.
    QString dateText(double days) const
    {
        constexpr qint64 dayMs = 86'400'000, hourMs = 3'600'000, longestTimeDays = 32;
        const qint64 totalMs = std::llround(days * dayMs);
        const qint64 day = totalMs < longestTimeDays * dayMs ? 0 : totalMs / dayMs, ms = totalMs - day * dayMs;
        QString time = QString::asprintf("%02lld:%02lld:%02lld", ms / hourMs, ms / 60'000 % 60, ms / 1000 % 60);
        if (ms % 1000 != 0)
            time += QString::asprintf(".%03lld", ms % 1000);
        return day == 0 ? time : dayZero_.addDays(day).toString(Qt::ISODate) + ' ' + time;
    }

    QString readCell(QXmlStreamReader& xml) const
    {
        constexpr double lastDay = 2'958'465;
        const QXmlStreamAttributes has = xml.attributes();
        QString value;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readRichText(xml);
            else
                xml.skipCurrentElement();
        }
        const QStringView type = has.value("t");
        if (value.isEmpty())
            return value;
        if (type == u"s")
            return strings_.value(value.toInt());
        if (type == u"b")
            return value == u'0' ? "FALSE" : "TRUE";
        if (!type.isEmpty() && type != u"n")
            return value.replace('\t', ' ');
        const double number = value.toDouble();
        if (isDateStyle_.value(has.value("s").toInt()) && number >= 0 && number < lastDay)
            return dateText(number);
        return QString::number(number, 'g', 15); // As many digits as Excel shows.
    }

    QString readSheet(const QString& part)
    {
        constexpr int lastRow = 1 << 20, lastColumn = 1 << 14, mostCharacters = 200'000'000;
        QString text;
        int row = 0, column = 0, writtenRow = 1, writtenColumn = 1;
        parts_.forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() != u"row" && xml.name() != u"c")
                return;
            const QString address = xml.attributes().value("r").toString();
            if (xml.name() == u"row") {
                row = std::min(std::max(row + 1, address.toInt()), lastRow);
                column = 0;
                return;
            }
            int named = 0;
            for (const QChar letter : address.left(3))
                named = letter.isUpper() ? named * 26 + letter.unicode() - 'A' + 1 : named;
            column = std::min(std::max(column + 1, named), lastColumn);
            QString cell = readCell(xml);
            if (cell.isEmpty())
                return;
            if (row > writtenRow) {
                text += QString(row - writtenRow, '\n');
                writtenRow = row;
                writtenColumn = 1;
            }
            text += QString(std::max(0, column - writtenColumn), '\t');
            writtenColumn = column;
            text += tabSeparatedCell(std::move(cell));
            if (text.size() > mostCharacters)
                fail(Tr::tr("is too large: a sheet may hold %L1 characters").arg(mostCharacters));
        });
        return text;
    }

    WorkbookParts parts_;
    QStringList strings_;
    QList<bool> isDateStyle_;
    QDate dayZero_{1899, 12, 30};
};

} // namespace

bool isWorkbook(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04");
}

std::vector<Worksheet> readWorkbook(const QByteArray& bytes)
{
    return WorkbookReader(bytes).readAll();
}

} // namespace refrain
