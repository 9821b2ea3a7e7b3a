#include "app/cli/Command.h"

#include "core/text/Text.h"

#include <QJsonDocument>

#include <iostream>

namespace refrain::cli {

void print(const QByteArray& result)
{
    if (!std::cout.write(result.constData(), result.size()).flush())
        fail(Tr::tr("The result cannot be written to standard output."));
}

void print(const QJsonObject& result)
{
    print(QJsonDocument(result).toJson());
}

void tell(const QString& message)
{
    std::cerr << message.toStdString() + '\n';
}

} // namespace refrain::cli
