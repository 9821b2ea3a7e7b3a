#include "core/labels/Agreement.h"
#include "core/tables/Csv.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

#include <QJsonObject>

namespace refrain {

QJsonObject agreementJson(const Agreement& agreement)
{
    const auto rounded = [](double value) { return csvNumber(value, 6).toDouble(); };
    const auto ofMatches = [&](double seconds) {
        return agreement.matched > 0 ? QJsonValue(rounded(seconds)) : QJsonValue();
    };
    QJsonObject matchedNames;
    for (qsizetype a = 0; a < std::ssize(agreement.partnerNames); ++a)
        if (agreement.partnerNames[a] != noPartner)
            matchedNames[agreement.namesA[a]] = agreement.namesB[agreement.partnerNames[a]];
    return {{"units_a", qint64{agreement.unitsA}},
            {"units_b", qint64{agreement.unitsB}},
            {"units_matched", qint64{agreement.matched}},
            {"splits", qint64{agreement.splits}},
            {"merges", qint64{agreement.merges}},
            {"unit_precision", rounded(agreement.precision)},
            {"unit_recall", rounded(agreement.recall)},
            {"unit_f1", rounded(agreement.f1)},
            {"mean_onset_error_s", ofMatches(agreement.meanOnsetErrorS)},
            {"mean_offset_error_s", ofMatches(agreement.meanOffsetErrorS)},
            {"median_boundary_error_s", ofMatches(agreement.medianBoundaryErrorS)},
            {"types_a", agreement.namesA.size()},
            {"types_b", agreement.namesB.size()},
            {"type_ami", rounded(agreement.ami)},
            {"type_ari", rounded(agreement.ari)},
            {"homogeneity", rounded(agreement.v.homogeneity)},
            {"completeness", rounded(agreement.v.completeness)},
            {"v_measure", rounded(agreement.v.harmonicMean)},
            {"kappa", rounded(agreement.kappa)},
            {"sequence_error_rate", rounded(agreement.sequenceErrorRate)},
            {"matched_names", matchedNames}};
}

QByteArray confusionCsv(const Agreement& agreement)
{
    constexpr qsizetype mostNames = 2000;
    const qsizetype rows = agreement.namesA.size(), columns = agreement.namesB.size();
    if (std::max(rows, columns) > mostNames)
        fail(Tr::tr("A confusion matrix can have %1 names on each side. Merge some first.").arg(mostNames));
    std::vector counts(rows + 1, std::vector<std::size_t>(columns + 1));
    for (const ConfusionCell& cell : agreement.confusion)
        counts[cell.nameA == noPartner ? rows : cell.nameA][cell.nameB == noPartner ? columns : cell.nameB] =
            cell.units.size();
    Table table(QStringList{"label_a"} + agreement.namesB + QStringList{"(missed)"});
    for (qsizetype row = 0; row <= rows; ++row) {
        table.add(agreement.namesA.value(row, "(extra)"));
        for (const std::size_t count : counts[row])
            table.add(count);
        table.endRow();
    }
    return table.csv();
}

} // namespace refrain
