// A kernel that is built like the real ones, and only says which instruction set it was built for.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/core/base/ProbeKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace refrain::HWY_NAMESPACE {

const char* probeKernel()
{
    return hwy::TargetName(HWY_TARGET);
}

} // namespace refrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace refrain {

HWY_EXPORT(probeKernel);

const char* runningInstructionSet()
{
    return HWY_DYNAMIC_DISPATCH(probeKernel)();
}

} // namespace refrain
#endif
