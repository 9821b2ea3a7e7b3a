#include "core/scene/charts/Comparison.h"

#include "core/text/Text.h"

#include <numeric>

namespace refrain {
namespace {

/// Rows by falling size, and each column under the row that it mostly is, so that agreement forms a diagonal.
void tabulateConfusion(Comparison& comparison, const ProjectState& project, const ComparisonRequest& request,
                       const std::vector<Id>& recordings)
{
    constexpr Index mostCells = 4'000'000;
    const Agreement& agreement = comparison.agreement;
    const int rows = static_cast<int>(agreement.namesA.size()), columns = static_cast<int>(agreement.namesB.size());
    if (Index(rows) * columns > mostCells)
        fail(Tr::tr("These sets have too many different names (%1 and %2) for a confusion matrix.")
                 .arg(rows)
                 .arg(columns));
    std::vector<Index> rowSizes(rows), strongest(columns);
    std::vector<int> homeRow(columns, noPartner), rowOrder(rows), columnOrder(columns);
    for (const ConfusionCell& cell : agreement.confusion) {
        if (cell.nameA == noPartner)
            continue;
        rowSizes[cell.nameA] += std::ssize(cell.units);
        if (cell.nameB != noPartner && std::ssize(cell.units) > strongest[cell.nameB]) {
            strongest[cell.nameB] = std::ssize(cell.units);
            homeRow[cell.nameB] = cell.nameA;
        }
    }
    const auto ranks = [](std::vector<int>& order, const auto& before) {
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), before);
        std::vector<int> rank(order.size());
        for (int i = 0; i < std::ssize(order); ++i)
            rank[order[i]] = i;
        return rank;
    };
    const std::vector<int> rowRank = ranks(rowOrder, [&](int a, int b) { return rowSizes[a] > rowSizes[b]; });
    const auto rowOf = [&](int name) { return name == noPartner ? rows : rowRank[name]; };
    const std::vector<int> columnRank = ranks(columnOrder, [&](int a, int b) {
        return std::pair(rowOf(homeRow[a]), -strongest[a]) < std::pair(rowOf(homeRow[b]), -strongest[b]);
    });

    MatrixData& table = comparison.confusion;
    table = {Tr::tr("Units by their names in both sets"),
             project.labelSet(request.reference)->name,
             project.labelSet(request.judged)->name,
             {},
             {},
             Matrix(rows + 1, columns + 1)};
    for (const int name : rowOrder)
        table.rows << agreement.namesA[name];
    for (const int name : columnOrder)
        table.columns << agreement.namesB[name];
    table.rows << Tr::tr("(extra)");
    table.columns << "–";
    table.columnLabel = Tr::tr("%1 (– is missed)").arg(table.columnLabel);
    for (const ConfusionCell& cell : agreement.confusion) {
        const int row = rowOf(cell.nameA), column = cell.nameB == noPartner ? columns : columnRank[cell.nameB];
        const Id set = cell.nameA == noPartner ? request.judged : request.reference;
        table.values(row, column) = static_cast<float>(cell.units.size());
        for (const UnitPlace& unit : cell.units)
            comparison.cellUnits[{row, column}].push_back(
                {set, recordings[unit.recording], project.labels(set, recordings[unit.recording])->at(unit.label).id});
    }
}

} // namespace

MatrixData Comparison::topicsByType() const
{
    if (!topics)
        return {};
    MatrixData table{Tr::tr("Mean share of each topic in each type, in % (training data)"),
                     confusion.rowLabel,
                     Tr::tr("Topic"),
                     topics->names,
                     {},
                     topics->meanMixtures,
                     true};
    for (Index k = 0; k < table.values.cols(); ++k)
        table.columns << QString::number(k);
    return table;
}

MatrixData Comparison::bayesConfusion() const
{
    if (!topics)
        return {};
    return {Tr::tr("Topic bars by their label and the name that their topics suggest (labels held out)"),
            confusion.rowLabel,
            Tr::tr("Most probable, from the topics"),
            topics->names,
            topics->names,
            topics->heldOut.confusion};
}

Comparison compareSets(const ProjectState& project, const Analysis* analysis, const ComparisonRequest& request,
                       const Task& task)
{
    const LabelSet &reference = *project.labelSet(request.reference), &judged = *project.labelSet(request.judged);
    std::vector<LabelledTwice> pairs;
    std::vector<Id> recordings;
    bool trainedOn = false;
    for (const Recording& recording : project.recordings) {
        const bool analysed = analysis && analysis->covers(recording.id);
        const auto a = project.labels(reference.id, recording.id), b = project.labels(judged.id, recording.id);
        if ((a->empty() && !(reference.holdsProposals() && analysed)) ||
            (b->empty() && !(judged.holdsProposals() && analysed)))
            continue;
        pairs.push_back({{a->begin(), a->end()}, {b->begin(), b->end()}});
        recordings.push_back(recording.id);
        trainedOn = trainedOn || (analysed && (reference.holdsProposals() || judged.holdsProposals()));
    }
    if (pairs.empty())
        fail(Tr::tr("“%1” and “%2” have no recording in common.").arg(reference.name, judged.name));

    NameMerges merges = request.mergeDoubtful ? doubtfulNames(pairs) : NameMerges();
    merges.insert(request.merges);
    Comparison comparison{compareLabellings(pairs, merges, task.part(0, 0.7)), std::ssize(pairs)};
    if (trainedOn)
        comparison.trainingNote =
            !analysis->units || analysis->units->exampleCount == 0
                ? Tr::tr("Training data: the model learned from these recordings, though not from labels.")
                : Tr::tr("Training data: the model learned from these recordings and from example labels.");
    tabulateConfusion(comparison, project, request, recordings);
    if (trainedOn)
        comparison.confusion.title = Tr::tr("%1 (training data)").arg(comparison.confusion.title);
    if (learnedTopics(analysis))
        comparison.topics = relateTopics(*analysis, project, reference.id, merges, task.part(0.7, 1));
    return comparison;
}

NameMerges parseNameMerges(const QStringList& entries)
{
    NameMerges merges;
    for (const QString& entry : entries) {
        const qsizetype sign = entry.indexOf('=', 1);
        if (sign < 0)
            fail(Tr::tr("Names are merged in the form OLD=NEW, not “%1”.").arg(entry));
        merges.insert(entry.first(sign).trimmed(), entry.sliced(sign + 1).trimmed());
    }
    return merges;
}

} // namespace refrain
