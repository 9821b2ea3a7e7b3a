#include "core/scene/data/MatrixData.h"

#include "core/tables/Csv.h"

namespace refrain {

QByteArray MatrixData::toCsv() const
{
    QString table = csvLine(QStringList{rowLabel} + columns);
    for (Index r = 0; r < values.rows(); ++r) {
        QStringList cells = {rows[r]};
        for (const float value : values.row(r))
            cells << csvNumber(value, 6);
        table += csvLine(cells);
    }
    return table.toUtf8();
}

} // namespace refrain
