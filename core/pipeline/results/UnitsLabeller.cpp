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
            write({topicsRows(recording.path, part.topics), unitsRows(recording.path, part.units)}, part.bookmark);
        };
        applyAnalysis(*model, recording, writePart, task, bookmark);
        return lowRateWarning(recording, model->fitted);
    };
    return {unitsLabellerKind,
            QByteArray::fromStdString(toBytes(*model)),
            {{"topics.csv", topicsHeader(*model)}, {"units.csv", unitsHeader()}},
            label,
            model->fitted[keys::channel]};
}

} // namespace refrain
