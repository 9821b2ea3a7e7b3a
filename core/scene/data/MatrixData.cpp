#include "core/scene/data/MatrixData.h"

#include "core/tables/Table.h"

namespace refrain {

QByteArray MatrixData::toCsv() const
{
    Table table(QStringList{rowLabel} + columns);
    for (Index r = 0; r < values.rows(); ++r)
        table.add(rows[r]).addNumbers(values.row(r), 6).endRow();
    return table.csv();
}

} // namespace refrain
