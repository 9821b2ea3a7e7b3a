#pragma once

#include <QDateTime>

#include <optional>

namespace refrain {

/// The recorder's clock at the first sample: from an AudioMoth's comment, else from GUANO, else from the file's name.
std::optional<QDateTime> findStartTime(const QString& comment, const QString& guano, const QString& fileName);

} // namespace refrain
