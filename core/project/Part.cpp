#include "core/project/Part.h"

#include "core/base/Checksum.h"
#include "core/text/Text.h"

namespace refrain {

QByteArray packPart(PartKind kind, const QCborMap& fields)
{
    const QByteArray bytes =
        QCborValue(QCborMap{{"kind", kind.name}, {"version", kind.version}, {"fields", fields}}).toCbor();
    return QByteArray::fromStdString(toBytes(checksumOf(bytes))) + bytes;
}

QCborMap unpackPart(PartKind kind, const QByteArray& bytes)
{
    const std::optional<std::string_view> contents = verifiedContents({bytes.begin(), bytes.end()});
    requireIntact(contents.has_value());
    const QCborValue part = QCborValue::fromCbor(contents->data(), std::ssize(*contents));
    requireIntact(part["kind"].toString() == QLatin1String(kind.name) && part["fields"].isMap());
    if (part["version"].toInteger() > kind.version)
        throw LaterVersion(
            Tr::tr("The model in this project is from a later version of Refrain. Update Refrain to use it.")
                .toStdString());
    return part["fields"].toMap();
}

} // namespace refrain
