#pragma once

#include "core/base/TimeGrid.h"
#include "core/motifs/MatrixProfile.h"

#include <QString>

#include <optional>

namespace refrain {

/// Reads a CSV without a header that has a row for each feature. The result has a row for each frame.
Matrix readFeatureTable(const QString& path);
/// Returns the CSV that readFeatureTable reads.
QByteArray featureTable(MatrixView frames);

/// Returns a table of index,time_s,distance,neighbour. The time is that of a window's first frame, and empty without a
/// grid. A window without a neighbour has neither it nor a distance.
QByteArray profileTable(std::span<const float> distances, std::span<const std::int32_t> neighbours,
                        const std::optional<TimeGrid>& grid);

} // namespace refrain
