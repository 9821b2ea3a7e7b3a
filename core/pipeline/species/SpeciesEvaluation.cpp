#include "core/pipeline/species/SpeciesEvaluation.h"

#include "core/base/ArgmaxOfRow.h"
#include "core/learn/Folds.h"
#include "core/text/Text.h"

#include <QJsonArray>

namespace refrain {

Matrix SpeciesEvaluation::confusion() const
{
    Matrix counts(std::ssize(species), std::ssize(species));
    for (const Named& recording : recordings)
        ++counts(recording.species, recording.named);
    return counts;
}

QStringList SpeciesEvaluation::notes() const
{
    const ClassScores scores(confusion());
    QStringList messages;
    for (std::size_t s = 0; s < species.size(); ++s)
        if (scores.classes[s].items == 0)
            messages
                << Tr::tr("%1 has only one recording, so it is learned but cannot be tested, and is not in the scores.")
                       .arg(species[s]);
    return messages;
}

QJsonObject SpeciesEvaluation::toJson() const
{
    const Matrix counts = confusion();
    const ClassScores scores(counts);
    QJsonArray perSpecies, rows, mistakes;
    for (Index s = 0; s < counts.rows(); ++s) {
        const ClassScores::Class& own = scores.classes[s];
        const auto tested = [&](double score) { return own.items > 0 ? QJsonValue(score) : QJsonValue(); };
        perSpecies << QJsonObject{{"name", species[s]},
                                  {"recordings", static_cast<qint64>(own.items)},
                                  {"precision", tested(own.precision)},
                                  {"recall", tested(own.recall)},
                                  {"f1", tested(own.f1)}};
        QJsonArray row;
        for (const float count : counts.row(s))
            row << count;
        rows << row;
    }
    for (const Named& recording : recordings)
        if (recording.named != recording.species)
            mistakes << QJsonObject{
                {"file", recording.path}, {"species", species[recording.species]}, {"named", species[recording.named]}};
    return {{"macro_f1", scores.macroF1},
            {"accuracy", scores.accuracy},
            {"folds", folds},
            {"recordings", static_cast<qint64>(recordings.size())},
            {"species", perSpecies},
            {"confusion", rows},
            {"mistakes", mistakes}};
}

SpeciesEvaluation evaluateSpecies(const TrainingSet& set, int folds, const TrainingOptions& options,
                                  const Context& context)
{
    const std::vector<int> foldOf = set.folds(folds);
    folds = std::ranges::max(foldOf) + 1; // Fewer, where there are not enough recordings.
    if (folds == 0)
        fail(Tr::tr("Every species has only one recording, so none can be held out to test a model."));

    // A recording is named by its windows' logits, the more active ones counting for more.
    Matrix votes(std::ssize(set.tracks), set.species.size());
    forEachFold(set, folds, context, [&](int fold, const Context& step) {
        step.onStep(Tr::tr("Cross-validating"));
        const std::vector<Index> training = set.windowsOf([&](Index track) { return foldOf[track] != fold; });
        const Embedding embedding = learnEmbedding(set, training, options, step.part(0, 0.5));
        const Matrix features = embedWindows(set, embedding, step.task.part(0.5, 0.7));
        const Classifier classifier = learnClassifier(set, embedding, features, training, step.task.part(0.7, 1));
        const PreparedClassifier reader(classifier);
        for (Index i = 0; i < features.rows(); ++i) {
            const TrainingWindow& window = set.windows[i];
            if (!window.isAsRecorded() || foldOf[window.track] != fold)
                continue;
            const Matrix logits = reader.logits(Matrix(features.middleRows(i, 1)));
            for (Index s = 0; s < votes.cols(); ++s)
                votes(window.track, s) += (window.spectrogram.activity + 0.01F) * logits(0, s);
        }
    });

    SpeciesEvaluation evaluation{{set.species.begin(), set.species.end()}, {}, folds};
    for (const Index index : set.bestWindows()) {
        const TrainingWindow& window = set.windows[index];
        const Track& track = set.tracks[window.track];
        if (foldOf[window.track] != neverHeldOut)
            evaluation.recordings.push_back({track.recording.path, window.startS,
                                             static_cast<std::int32_t>(track.species), argmaxOfRow(votes, window.track),
                                             foldOf[window.track]});
    }
    return evaluation;
}

} // namespace refrain
