#pragma once

#include <QJsonValue>
#include <QStringList>

namespace refrain::test {

struct CliResult {
    int status = 0; ///< -1 for a crash.
    QByteArray out;
    QString messages;

    QJsonValue json() const;
};
CliResult runCli(const QStringList& arguments);

} // namespace refrain::test
