#include "tests/support/Support.h"

#include <hwy/targets.h>

namespace refrain::test {

void onEveryInstructionSet(const std::function<void()>& check)
{
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
        if (QTest::currentTestFailed()) {
            qWarning("Failed on %s", hwy::TargetName(target));
            break;
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace refrain::test
