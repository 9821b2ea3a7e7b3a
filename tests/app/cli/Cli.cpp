#include "tests/app/cli/Cli.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace refrain::test {

QJsonValue CliResult::json() const
{
    return QJsonDocument::fromJson(out).object();
}

CliResult runCli(const QStringList& arguments)
{
    QProcess program;
    program.start(REFRAIN_CLI, arguments);
    const bool ended = program.waitForFinished(200'000) && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
}

} // namespace refrain::test
