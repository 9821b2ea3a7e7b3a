#include "core/text/Text.h"

#include "core/base/Error.h"

#include <QDir>
#include <QSaveFile>

namespace refrain {

void fail(const QString& message)
{
    throw Error(message.toStdString());
}

void failOn(const QString& path, const QString& cause)
{
    fail(QDir::toNativeSeparators(path) + ": " + cause);
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        failOn(path, Tr::tr("cannot be written (%1)").arg(file.errorString()));
}

} // namespace refrain
