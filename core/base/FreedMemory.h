#pragma once

namespace refrain {

/// Makes glibc keep some freed memory for reuse. Otherwise, work that reads a long recording a few megabytes at a time
/// spends a tenth of its time on page faults.
void reuseFreedMemory();

} // namespace refrain
