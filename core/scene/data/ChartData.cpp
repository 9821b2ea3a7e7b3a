#include "core/scene/data/ChartData.h"

#include "core/tables/Csv.h"

namespace refrain {

QByteArray ChartData::toCsv() const
{
    const bool errors = std::any_of(series.begin(), series.end(), [](const Series& s) { return !s.error.empty(); });
    QStringList header = {"series", xLabel.isEmpty() ? "group" : xLabel, yLabel};
    if (errors)
        header << "standard_deviation";
    QString table = csvLine(header);
    for (const Series& one : series) {
        for (std::size_t i = 0; i < one.x.size(); ++i) {
            QStringList row = {one.name, categories.value(std::lround(one.x[i]), csvNumber(one.x[i])).simplified(),
                               csvNumber(one.y[i], 6)};
            if (errors)
                row << (one.error.empty() ? QString() : csvNumber(one.error[i], 6));
            table += csvLine(row);
        }
    }
    return table.toUtf8();
}

} // namespace refrain
