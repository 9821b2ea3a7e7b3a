#include "core/pipeline/network/NetProcess.h"

#include "core/base/ThreadCount.h"
#include "core/pipeline/network/NetProgram.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr int msBetweenChecks = 50;

} // namespace

NetProcess::Child::~Child()
{
    kill(); // It writes no file, so there is nothing to let it finish.
    waitForFinished();
}

NetProcess::NetProcess(const TrainingState& state, const Task& task)
{
    child_.start(requireNetProgram(), {"--serve", QString::number(threadCount())});
    if (!child_.waitForStarted(-1))
        failOn(child_.program(), Tr::tr("cannot be started (%1)").arg(child_.errorString()));
    send(NetRequest::Start, toBytes(state), task);
    usesCuda_ = receive<bool>(task);
}

void NetProcess::requireRunning(const Task& task)
{
    task.check();
    if (child_.state() != QProcess::NotRunning)
        return;
    const QString lastWords = QString::fromLocal8Bit(child_.readAllStandardError()).trimmed().section('\n', -1);
    if (child_.exitStatus() == QProcess::CrashExit || lastWords.isEmpty())
        fail(Tr::tr("refrain-net crashed or was stopped, perhaps for lack of memory."));
    fail(Tr::tr("refrain-net failed (%1).").arg(lastWords));
}

void NetProcess::send(NetRequest request, std::string_view bytes, const Task& task)
{
    requireRunning(task);
    const NetHeader header{.request = request, .bytes = bytes.size()};
    child_.write(reinterpret_cast<const char*>(&header), sizeof header);
    child_.write(bytes.data(), std::ssize(bytes));
    while (child_.bytesToWrite() > 0) {
        requireRunning(task);
        if (!child_.waitForBytesWritten(msBetweenChecks) && child_.error() == QProcess::WriteError)
            child_.waitForFinished(msBetweenChecks); // It has closed its input, so it is ending.
    }
}

void NetProcess::read(char* target, qint64 count, const Task& task)
{
    for (qint64 done = 0; done < count;) {
        if (child_.bytesAvailable() > 0) {
            done += child_.read(target + done, count - done);
        } else {
            requireRunning(task);
            if (!child_.waitForReadyRead(msBetweenChecks) && child_.error() != QProcess::Timedout)
                child_.waitForFinished(msBetweenChecks);
        }
    }
}

std::string NetProcess::receiveBytes(const Task& task)
{
    NetHeader header;
    read(reinterpret_cast<char*>(&header), sizeof header, task);
    if (header.tag != NetHeader::currentTag)
        failOn(child_.program(), Tr::tr("does not belong to this version of Refrain"));
    std::string bytes(header.bytes, 0);
    read(bytes.data(), std::ssize(bytes), task);
    return bytes;
}

} // namespace refrain
