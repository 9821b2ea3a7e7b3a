#pragma once

namespace refrain {

/// From now on, the process keeps some of the memory that it frees for use again. Work that goes through a long
/// recording a few megabytes at a time otherwise spends a tenth of its time being handed fresh pages.
void reuseFreedMemory();

} // namespace refrain
