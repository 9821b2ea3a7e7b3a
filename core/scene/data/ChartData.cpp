#include "core/scene/data/ChartData.h"

#include "core/tables/Table.h"

namespace refrain {

QByteArray ChartData::toCsv() const
{
    const bool errors = std::any_of(series.begin(), series.end(), [](const Series& s) { return !s.error.empty(); });
    QStringList header = {"series", xLabel.isEmpty() ? "group" : xLabel, yLabel};
    if (errors)
        header << "standard_deviation";
    Table table(header);
    for (const Series& one : series) {
        for (std::size_t i = 0; i < one.x.size(); ++i) {
            const qsizetype category = std::lround(one.x[i]);
            const bool named = category >= 0 && category < categories.size();
            table.add(one.name).add(named ? Cell(categories[category].simplified()) : Cell(one.x[i], 9));
            table.add(Cell(one.y[i], 6));
            if (errors)
                table.add(one.error.empty() ? Cell() : Cell(one.error[i], 6));
            table.endRow();
        }
    }
    return table.csv();
}

} // namespace refrain
