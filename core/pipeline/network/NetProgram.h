#pragma once
// Finds refrain-net, which lies beside the running program unless $REFRAIN_NET names it.

#include <QString>

namespace refrain {

bool hasNetProgram();
/// Returns the program's path, or throws an Error that says what is missing and how to get it.
QString requireNetProgram();

} // namespace refrain
