#include "tests/app/cli/Cli.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace refrain::test {
namespace {

CliResult runToEnd(QProcess& program, const QStringList& arguments)
{
    program.start(REFRAIN_CLI, arguments);
    const bool ended = program.waitForFinished(200'000) && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
}

} // namespace

QJsonValue CliResult::json() const
{
    return QJsonDocument::fromJson(out).object();
}

CliResult runCli(const QStringList& arguments)
{
    QProcess program;
    return runToEnd(program, arguments);
}

CliResult runCappedCli(const QStringList& arguments)
{
    QProcess program;
#if defined(Q_OS_LINUX) && !defined(REFRAIN_SANITIZED) // The sanitizer itself needs more of both.
    program.setChildProcessModifier([] {
        constexpr rlimit memory{1'500'000'000, 1'500'000'000}, seconds{20, 20};
        setrlimit(RLIMIT_DATA, &memory);
        setrlimit(RLIMIT_CPU, &seconds);
    });
#endif
    return runToEnd(program, arguments);
}

} // namespace refrain::test
