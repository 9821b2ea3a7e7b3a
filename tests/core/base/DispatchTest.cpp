#include "tests/support/Support.h"

#include <hwy/targets.h>

namespace refrain {
const char* runningInstructionSet(); // In ProbeKernel.cpp.
}

using namespace refrain;

class DispatchTest : public QObject {
    Q_OBJECT
private slots:
    void kernelTestsReachEveryInstructionSet()
    {
        QStringList available, reached;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
            available << hwy::TargetName(target);
        test::onEveryInstructionSet([&] { reached << runningInstructionSet(); });
        qInfo("Kernels run on %s", qPrintable(reached.join(", ")));
        QCOMPARE(reached, available);
        QCOMPARE(runningInstructionSet(), available.front()); // Afterwards, the best again.
    }
};

REFRAIN_TEST(DispatchTest)
#include "DispatchTest.moc"
