#pragma once

#include "core/scene/data/Lane.h"

#include <QMap>

namespace refrain {

/// Round values along a lane's vertical axis, as text by height from 0 to 1, for a lane this many lines of text high.
QMap<double, QString> valueTicks(const Lane& lane, double lines);
/// About `count` round values from `low` to `high`, evenly spaced.
QList<double> evenTicks(double low, double high, int count);
QString tickText(double value);

} // namespace refrain
