// libFuzzer's entry points. $REFRAIN_FUZZ_TARGET names the target, and the last argument is the folder of inputs.
#include "core/base/Parallel.h"
#include "core/text/Text.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

namespace {

FuzzTarget chosenTarget;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    setThreadLimit(1);
    QStringList names;
    for (const FuzzTarget& target : fuzzTargets()) {
        names << target.name;
        if (target.name == qEnvironmentVariable("REFRAIN_FUZZ_TARGET"))
            chosenTarget = target;
    }
    if (!chosenTarget.use)
        qFatal("Set REFRAIN_FUZZ_TARGET to one of: %s", qPrintable(names.join(' ')));
    if (const QDir inputs(QFile::decodeName((*argv)[*argc - 1])); inputs.exists() && inputs.isEmpty())
        for (int number = 0; const QByteArray& seed : chosenTarget.seeds())
            writeFile(inputs.filePath(QString("seed-%1").arg(++number)), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    errorOf([&] { chosenTarget.use({data, static_cast<qsizetype>(size)}); });
    return 0;
}
// NOLINTEND(readability-identifier-naming)
