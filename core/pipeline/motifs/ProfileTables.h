#pragma once

#include "core/base/TimeGrid.h"
#include "core/motifs/MatrixProfile.h"

#include <QString>

#include <optional>

namespace refrain {

/// A CSV of numbers without a header, one row per feature, as a series with one frame a row.
Matrix readFeatureTable(const QString& path);
QByteArray featureTable(MatrixView frames);

/// index,time_s,distance,neighbour. The time is that of a window's first frame, and empty without a grid.
/// A window without a neighbour has neither it nor a distance.
QByteArray profileTable(std::span<const float> distances, std::span<const std::int32_t> neighbours,
                        const std::optional<TimeGrid>& grid);
/// With enough digits to read the same float back.
QByteArray exactNumber(float value);

} // namespace refrain
