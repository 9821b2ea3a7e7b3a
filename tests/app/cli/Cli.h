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
/// On Linux, with at most 1.5 GB of memory and 20 s of processor time. Past the time, the run counts as a crash.
CliResult runCappedCli(const QStringList& arguments);

} // namespace refrain::test
