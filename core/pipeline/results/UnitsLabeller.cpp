#include "core/pipeline/results/UnitsLabeller.h"

#include "core/pipeline/analysis/Apply.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/results/ResultTables.h"

namespace refrain {

Labeller unitsLabeller(const Analysis& trained)
{
    const auto model = std::make_shared<const Analysis>(modelAlone(trained));
    const auto label = [model](const Recording& recording, const QByteArray& bookmark, const WriteRows& write,
                               const Task& task) {
        const auto writePart = [&](const AppliedPart& part) {
            const QByteArray units = unitsRows(recording.path, part.units);
            if (model->topics)
                write({topicsRows(recording.path, part.topics), units}, part.bookmark);
            else
                write({units}, part.bookmark);
        };
        applyAnalysis(*model, recording, writePart, task, bookmark);
        return lowRateWarning(recording, model->fitted);
    };
    Labeller labeller{
        unitsLabellerKind, QByteArray::fromStdString(toBytes(*model)), {{"units.csv", unitsHeader()}}, label};
    if (model->topics)
        labeller.tables.insert(labeller.tables.begin(),
                               {"topics.csv", topicsHeader(model->topics->model.topicCount())});
    return labeller;
}

} // namespace refrain
