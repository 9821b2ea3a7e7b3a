#include "core/pipeline/network/NetProgram.h"

#include "core/text/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace refrain {
namespace {

QFileInfo expectedNetProgram()
{
    return QFileInfo(qEnvironmentVariable("REFRAIN_NET", QCoreApplication::applicationDirPath() + "/refrain-net"));
}

QString foundNetProgram()
{
    const QFileInfo expected = expectedNetProgram();
    return QStandardPaths::findExecutable(expected.fileName(), {expected.absolutePath()});
}

} // namespace

bool hasNetProgram()
{
    return !foundNetProgram().isEmpty();
}

QString requireNetProgram()
{
    QString path = foundNetProgram();
    if (path.isEmpty())
        fail(Tr::tr("The triplet network needs the program refrain-net, which is not at %1. Install the refrain-net "
                    "package, or build Refrain with LibTorch (libtorch-dev), or choose another embedding.")
                 .arg(QDir::toNativeSeparators(expectedNetProgram().absoluteFilePath())));
    return path;
}

} // namespace refrain
