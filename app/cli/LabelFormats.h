#pragma once

#include "core/labels/LabelFile.h"

#include <QMap>

namespace refrain::cli {

/// Returns the label formats, by the word that follows --to.
inline QMap<QString, LabelFormat> labelFormats()
{
    return {{"csv", LabelFormat::Csv},
            {"raven", LabelFormat::Raven},
            {"audacity", LabelFormat::Audacity},
            {"textgrid", LabelFormat::TextGrid}};
}

} // namespace refrain::cli
