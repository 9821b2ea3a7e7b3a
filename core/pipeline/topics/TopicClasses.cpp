#include "core/pipeline/topics/TopicClasses.h"

#include "core/base/ArgmaxOfRow.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "core/text/Text.h"
#include "core/topics/MixtureClassifier.h"

#include <numeric>

namespace refrain {
namespace {

constexpr int mostFolds = 10;
constexpr Index mostClasses = 2000;

struct LabelledDocuments {
    Matrix mixtures;
    std::vector<int> classes;
    std::vector<int> folds;

    LabelledDocuments where(int fold, bool inside) const
    {
        LabelledDocuments part;
        for (Index d = 0; d < mixtures.rows(); ++d) {
            if ((folds[d] == fold) == inside) {
                part.mixtures.appendRows(mixtures.middleRows(d, 1));
                part.classes.push_back(classes[d]);
            }
        }
        return part;
    }
};

TopicClasses::HeldOut scoreHeldOut(const LabelledDocuments& all, Index classCount, const Task& task)
{
    TopicClasses::HeldOut score{Matrix(classCount, classCount)};
    double count[2] = {}, calledRight[2] = {}, named = 0; // Between labels, then inside them.
    std::vector<double> classSizes(classCount);
    for (int fold = 0; fold < mostFolds; ++fold) {
        task.progress(static_cast<double>(fold) / mostFolds);
        const LabelledDocuments training = all.where(fold, false), test = all.where(fold, true);
        if (training.classes.empty() || test.classes.empty())
            continue;
        Matrix posteriors =
            MixtureClassifier::train(training.mixtures, training.classes, classCount).posteriors(test.mixtures);
        for (Index d = 0; d < posteriors.rows(); ++d) {
            const int own = test.classes[d], likeliest = argmaxOfRow(posteriors, d);
            const bool isSong = own > 0;
            ++score.confusion(own, likeliest);
            ++classSizes[own];
            ++count[isSong];
            score.accuracy += own == likeliest;
            calledRight[isSong] += (posteriors(d, 0) < 0.5) == isSong;
            posteriors(d, 0) = -1;
            named += argmaxOfRow(posteriors, d) == own;
        }
    }
    const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
    score.accuracy = share(score.accuracy, count[0] + count[1]);
    score.commonestClassShare = share(*std::max_element(classSizes.begin(), classSizes.end()), count[0] + count[1]);
    score.songBalancedAccuracy = (share(calledRight[0], count[0]) + share(calledRight[1], count[1])) / 2;
    score.nameAccuracy = share(named, count[1]);
    return score;
}

} // namespace

ClassNames::ClassNames(NameMerges merges) : merges_(std::move(merges)), names_{Tr::tr("(between labels)")} {}

std::vector<int> ClassNames::ofDocuments(const RecordingTopics& result, const Labels& labels)
{
    std::vector<int> classes;
    for (const Index holder : documentLabels(result, labels)) {
        const QString name = holder < 0 ? QString() : merges_.value(labels[holder].name, labels[holder].name);
        if (holder >= 0 && !numbers_.contains(name)) {
            numbers_[name] = static_cast<int>(names_.size());
            names_ << name;
        }
        classes.push_back(holder < 0 ? 0 : numbers_[name]);
    }
    return classes;
}

std::optional<TopicClasses> relateTopics(const Analysis& analysis, const ProjectState& project, Id labelSet,
                                         const NameMerges& merges, const Task& task)
{
    ClassNames names(merges);
    LabelledDocuments all;
    int recordings = 0;
    for (const RecordingTopics* result : analysis.allTopics()) {
        const auto labels = project.labels(labelSet, result->recording);
        if (labels->empty())
            continue;
        all.mixtures.appendRows(result->mixtures);
        std::ranges::copy(names.ofDocuments(*result, *labels), std::back_inserter(all.classes));
        all.folds.resize(all.classes.size(), recordings++ % mostFolds);
    }
    if (recordings == 0 || names.names().size() > mostClasses)
        return std::nullopt;
    if (recordings == 1)
        std::fill(all.folds.begin() + std::ssize(all.folds) / 2, all.folds.end(), 1);

    // The commonest names first, after the sound between labels.
    const Index classCount = names.names().size();
    std::vector<int> order(classCount), rank(classCount), sizes(classCount);
    std::iota(order.begin(), order.end(), 0);
    for (const int own : all.classes)
        ++sizes[own];
    std::stable_sort(order.begin() + 1, order.end(), [&](int a, int b) { return sizes[a] > sizes[b]; });
    TopicClasses result{{}, Matrix(classCount, all.mixtures.cols())};
    for (const int own : order) {
        rank[own] = static_cast<int>(result.names.size());
        result.names << names.names()[own];
    }
    for (Index d = 0; d < all.mixtures.rows(); ++d) {
        for (Index k = 0; k < all.mixtures.cols(); ++k)
            result.meanMixtures(rank[all.classes[d]], k) +=
                all.mixtures(d, k) / static_cast<float>(sizes[all.classes[d]]);
        all.classes[d] = rank[all.classes[d]];
    }
    result.heldOut = scoreHeldOut(all, classCount, task);
    return result;
}

} // namespace refrain
