#include "core/base/FreedMemory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace refrain {

void reuseFreedMemory()
{
#ifdef __GLIBC__
    constexpr int largestBlockBytes = 32 << 20; // The most that mallopt accepts.
    mallopt(M_MMAP_THRESHOLD, largestBlockBytes);
    mallopt(M_TOP_PAD, 2 * largestBlockBytes);
    mallopt(M_TRIM_THRESHOLD, 4 * largestBlockBytes);
#endif
}

} // namespace refrain
