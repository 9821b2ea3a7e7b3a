#pragma once

#include "core/base/Matrix.h"

#include <QStringList>

namespace refrain {

/// A table of counts or shares between two lists of names, apart from how it is drawn.
struct MatrixData {
    QString title;
    QString rowLabel;
    QString columnLabel;
    QStringList rows;
    QStringList columns;
    Matrix values;
    /// Shares from 0 to 1 are written as percentages. Counts are shaded by their share of the row.
    bool holdsShares = false;

    QByteArray toCsv() const;
};

} // namespace refrain
