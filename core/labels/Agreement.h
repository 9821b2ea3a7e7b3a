#pragma once
// How well labelling B agrees with labelling A, the reference. docs/comparing.md defines each score.

#include "core/base/Task.h"
#include "core/labels/Label.h"
#include "core/learn/ClusterScores.h"

#include <QHash>

class QJsonObject;

namespace refrain {

/// Both labellings of one recording, in any order.
struct LabelledTwice {
    std::vector<Label> a;
    std::vector<Label> b;
};

/// Each key counts as its value, on both sides.
using NameMerges = QHash<QString, QString>;

/// A label, by its positions in the input.
struct UnitPlace {
    int recording;
    int label;

    bool operator==(const UnitPlace&) const = default;
};

struct ConfusionCell {
    int nameA;                    ///< In Agreement::namesA, or noPartner for units of B where A has nothing.
    int nameB;                    ///< In Agreement::namesB, or noPartner for units that B missed.
    std::vector<UnitPlace> units; ///< A's labels, or B's where nameA is noPartner.
};

/// Scores of nothing, such as the types' when A is empty, are 0.
struct Agreement {
    Index unitsA = 0, unitsB = 0, matched = 0, splits = 0, merges = 0;
    double precision = 0, recall = 0, f1 = 0;
    double meanOnsetErrorS = 0, meanOffsetErrorS = 0, medianBoundaryErrorS = 0; ///< Absolute, over the matches.

    // Between the name of each unit of A and the name in B that covers most of it.
    double ami = 0, ari = 0, kappa = 0;
    VMeasure v;
    double sequenceErrorRate = 0;

    QStringList namesA, namesB;           ///< After merging, in natural order.
    std::vector<int> partnerNames;        ///< For each of namesA, its match in namesB or noPartner.
    std::vector<ConfusionCell> confusion; ///< The cells that are not empty, ordered by nameA and then nameB.
};

Agreement compareLabellings(std::span<const LabelledTwice> recordings, const NameMerges& merges = {},
                            const Task& task = {});
/// Every name that ends in question marks, merged into the name without them.
NameMerges doubtfulNames(std::span<const LabelledTwice> recordings);

QJsonObject agreementJson(const Agreement& agreement);
/// A row for each name of A and a column for each name of B.
QByteArray confusionCsv(const Agreement& agreement);

} // namespace refrain
