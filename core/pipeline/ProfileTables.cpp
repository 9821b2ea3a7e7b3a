#include "core/pipeline/ProfileTables.h"

#include "core/base/Product.h"
#include "core/labels/Csv.h"
#include "core/text/Text.h"

#include <QTextStream>

namespace refrain {

Matrix readFeatureTable(const QString& path)
{
    constexpr double largest = 1e12; // Sums of squared differences must fit a float.
    QTextStream text(readFile(path));
    Matrix features;
    std::vector<float> row;
    QString line;
    for (int number = 1; text.readLineInto(&line); ++number) {
        if (line.trimmed().isEmpty())
            continue;
        row.clear();
        for (const QStringView cell : QStringView(line).tokenize(u',')) {
            bool isNumber = false;
            const double value = cell.toDouble(&isNumber);
            if (!isNumber || !(std::abs(value) <= largest))
                failOn(path, Tr::tr("has “%1” in line %2, column %3. A table of features has no header, and only "
                                    "numbers from -%4 to %4 with commas between.")
                                 .arg(cell.left(30).toString(), QString::number(number),
                                      QString::number(row.size() + 1), QString::number(largest)));
            row.push_back(static_cast<float>(value));
        }
        if (!features.empty() && std::ssize(row) != features.cols())
            failOn(path, Tr::tr("has %1 numbers in line %2, and %3 in the lines before it")
                             .arg(row.size())
                             .arg(number)
                             .arg(features.cols()));
        features.appendRows({row.data(), 1, std::ssize(row)});
    }
    if (features.empty())
        failOn(path, Tr::tr("is empty"));
    return transposed(features);
}

QByteArray featureTable(MatrixView frames)
{
    QByteArray table;
    for (Index feature = 0; feature < frames.cols; ++feature)
        for (Index frame = 0; frame < frames.rows; ++frame)
            table += exactNumber(frames.row(frame)[feature]) + (frame + 1 < frames.rows ? ',' : '\n');
    return table;
}

QByteArray profileTable(std::span<const float> distances, std::span<const std::int32_t> neighbours,
                        const std::optional<TimeGrid>& grid)
{
    QByteArray table = "index,time_s,distance,neighbour\n";
    for (Index i = 0; i < std::ssize(distances); ++i) {
        table += QByteArray::number(qlonglong(i)) + ',';
        if (grid)
            table += csvNumber(grid->centre(static_cast<double>(i)), 6).toUtf8();
        if (neighbours[i] == noNeighbour)
            table += ",,\n";
        else
            table += ',' + exactNumber(distances[i]) + ',' + QByteArray::number(neighbours[i]) + '\n';
    }
    return table;
}

QByteArray exactNumber(float value)
{
    return QByteArray::number(value, 'g', std::numeric_limits<float>::max_digits10);
}

} // namespace refrain
