#pragma once
// Scores how well labelling B agrees with labelling A, the reference. docs/comparing.md defines each score.

#include "core/base/Task.h"
#include "core/labels/Label.h"
#include "core/learn/ClusterScores.h"

#include <QHash>

class QJsonObject;

namespace refrain {

/// Both labellings of one recording. The labels may be in any order.
struct LabelledTwice {
    std::vector<Label> a;
    std::vector<Label> b;
};

/// Names to merge before scoring: on both sides, each key is replaced by its value.
using NameMerges = QHash<QString, QString>;

/// Identifies a label by the index of its recording in the input, and its index there.
struct UnitIndex {
    int recording;
    int label;

    bool operator==(const UnitIndex&) const = default;
};

/// The units that have one name in A and another in B.
struct ConfusionCell {
    int nameA;                    ///< Indexes Agreement::namesA, or noPartner for units of B where A has nothing.
    int nameB;                    ///< Indexes Agreement::namesB, or noPartner for units that B missed.
    std::vector<UnitIndex> units; ///< A's labels, or B's where nameA is noPartner.
};

/// The scores of a comparison. A score with nothing to count, such as AMI when A is empty, is 0.
struct Agreement {
    Index unitsA = 0, unitsB = 0, matched = 0, splits = 0, merges = 0;
    double precision = 0, recall = 0, f1 = 0;
    double meanOnsetErrorS = 0, meanOffsetErrorS = 0, medianBoundaryErrorS = 0; ///< Absolute, over the matches.

    // These compare the name of each unit of A with the name in B that covers most of it.
    double ami = 0, ari = 0, kappa = 0;
    VMeasure v;
    double sequenceErrorRate = 0;

    QStringList namesA, namesB;           ///< After merging, in natural order.
    std::vector<int> partnerNames;        ///< For each of namesA, its match in namesB or noPartner.
    std::vector<ConfusionCell> confusion; ///< The cells that are not empty, ordered by nameA and then nameB.
};

Agreement compareLabellings(std::span<const LabelledTwice> recordings, const NameMerges& merges = {},
                            const Task& task = {});
/// Returns merges that take the question marks off the end of every name.
NameMerges doubtfulNames(std::span<const LabelledTwice> recordings);

QJsonObject agreementJson(const Agreement& agreement);
/// Returns the confusion matrix, with a row for each name of A and a column for each name of B.
QByteArray confusionCsv(const Agreement& agreement);

} // namespace refrain
