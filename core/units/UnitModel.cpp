#include "core/units/UnitModel.h"

#include "core/base/Random.h"

namespace refrain {
namespace {

/// Returns a sample of descriptors from all over the recordings, large enough to show how they vary.
Matrix sampleDescriptors(std::span<const DescribedUnits> recordings, std::uint64_t seed)
{
    constexpr Index maxSampled = 4000;
    std::vector<MatrixView> rows;
    for (const DescribedUnits& recording : recordings) {
        for (Index row = 0; row < recording.descriptors.rows(); ++row)
            rows.push_back(recording.descriptors.middleRows(row, 1));
    }
    Matrix sample;
    for (const Index row : Random(seed).stratifiedSample(std::ssize(rows), maxSampled))
        sample.appendRows(rows[row]);
    return sample;
}

} // namespace

UnitModel UnitModel::fit(std::span<const DescribedUnits> recordings, const UnitSettings& settings, std::uint64_t seed,
                         const Task& task)
{
    UnitModel model{settings};
    const Matrix sample = sampleDescriptors(recordings, seed);
    if (sample.empty())
        return model;
    model.space = UnitSpace::fit(sample);

    Matrix points, examples;
    std::vector<int> names;
    for (const DescribedUnits& recording : recordings) {
        task.check();
        const Matrix own = model.pointsOf(recording);
        points.appendRows(own);
        for (Index row = 0; row < own.rows(); ++row) {
            if (recording.units[row].exampleName >= 0) {
                examples.appendRows(own.middleRows(row, 1));
                names.push_back(recording.units[row].exampleName);
            }
        }
    }
    model.tree = TypeTree::fit(points, seed, task.part(0.3, 1));
    model.classifier = KernelRidge::fit(examples, names);
    return model;
}

Matrix UnitModel::pointsOf(const DescribedUnits& recording) const
{
    if (recording.units.empty())
        return {};
    return blendRepeats(space.project(recording.descriptors), settings.repeatRadius);
}

std::vector<TypedUnit> UnitModel::classify(const DescribedUnits& recording) const
{
    std::vector<TypedUnit> typed;
    for (const Unit& unit : recording.units)
        typed.push_back({unit});
    if (tree.leafCount() == 0)
        return typed;
    const Matrix points = pointsOf(recording);
    const std::vector<std::int32_t> leaves = tree.leavesOf(points);
    const std::vector<Prediction> predictions =
        classifier.empty() ? std::vector<Prediction>(typed.size()) : classifier.predict(points);
    for (std::size_t i = 0; i < typed.size(); ++i) {
        const int given = typed[i].unit.exampleName;
        typed[i].leaf = leaves[i];
        typed[i].naming = given >= 0 ? Prediction{given, 1} : predictions[i];
    }
    return typed;
}

std::vector<TypedUnit> UnitStream::push(const UnitModel& model, const DescribedUnits& found, bool last)
{
    held_.append(found);
    const Index count = std::ssize(held_.units), radius = model.settings.repeatRadius;
    const Index settled = last ? count : std::max(count - radius, returned_);
    const std::vector<TypedUnit> typed = model.classify(held_);
    std::vector<TypedUnit> result(typed.begin() + returned_, typed.begin() + settled);

    const Index dropped = std::max<Index>(settled - radius, 0);
    held_.units.erase(held_.units.begin(), held_.units.begin() + dropped);
    held_.descriptors = Matrix(held_.descriptors.middleRows(dropped, count - dropped));
    returned_ = settled - dropped;
    return result;
}

} // namespace refrain
