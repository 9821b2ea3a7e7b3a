#pragma once
// Where refrain-net is: beside the running program, unless $REFRAIN_NET names it.

#include <QString>

namespace refrain {

bool hasNetProgram();
/// Its path, or an Error that says what is missing and how to get it.
QString requireNetProgram();

} // namespace refrain
