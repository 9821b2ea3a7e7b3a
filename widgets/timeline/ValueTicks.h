#pragma once

#include "core/scene/data/Lane.h"

#include <QMap>

namespace refrain {

/// Returns the ticks of a lane's vertical axis as text by height from 0 to 1. `lines` is its height in lines of text.
QMap<double, QString> valueTicks(const Lane& lane, double lines);
/// Returns about `count` round values from `low` to `high`, evenly spaced.
QList<double> evenTicks(double low, double high, int count);
QString tickText(double value);

} // namespace refrain
