#pragma once

namespace refrain {

/// Returns how many threads a parallel loop may use, for libraries and programs that start their own.
int threadCount();

} // namespace refrain
