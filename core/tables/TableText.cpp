#include "core/tables/TableText.h"

#include "core/text/Text.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace refrain {

QByteArray readTableBytes(const QString& path)
{
    constexpr qint64 largestFileMb = 200;
    if (const QFileInfo file(path); file.isFile() && file.size() > largestFileMb * 1'000'000)
        failOn(path, Tr::tr("is larger than the %1 MB that a table or label file may have").arg(largestFileMb));
    return readFile(path);
}

QString decodeTableText(const QByteArray& bytes, const QString& encoding)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    const bool isNamed = !marked && !encoding.isEmpty();
    constexpr auto whole = QStringConverter::Flag::Stateless;
    QStringDecoder decoder = isNamed ? QStringDecoder(qPrintable(encoding), whole)
                                     : QStringDecoder(marked.value_or(QStringConverter::Utf8), whole);
    if (!decoder.isValid())
        fail(Tr::tr("cannot be read as “%1”, which is not a known code page. One is windows-1252.").arg(encoding));
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains(QChar(0)))
        fail(Tr::tr("is damaged or is not a text file. Save a workbook as “CSV UTF-8”, or one of labels as .xlsx."));
    if (decoder.hasError() && isNamed)
        fail(Tr::tr("is not text in the code page “%1”.").arg(encoding));
    // A file does not name its code page, and the same byte is ñ in one and ń in another.
    if (decoder.hasError())
        fail(Tr::tr("is not UTF-8 or UTF-16 text (see line %1). Excel's plain “CSV” uses the local Windows code page, "
                    "whose letters cannot be told from the file. Save it as “CSV UTF-8”. For labels, you can instead "
                    "name the "
                    "code page, in File ▸ Import labels or with --encoding.")
                 .arg(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1));
    return text;
}

} // namespace refrain
