#pragma once

#include <QStringList>

namespace refrain {

/// Returns the names in a cell of a BirdCLEF table, from `a;b` or `['a', 'b']`.
QStringList birdsIn(const QString& cell);

} // namespace refrain
