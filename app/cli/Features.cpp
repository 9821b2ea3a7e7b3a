#include "app/cli/Session.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/tables/Table.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void printFeatures(const Arguments& arguments)
{
    Session session(arguments);
    const Parameters parameters = session.parameters();
    const Imported imported = session.audio();
    Timings seconds;
    const FeatureSet features =
        computeFeatures(imported.recordings, parameters, session.context(), seconds, TooMuchAudio::Refuse);
    session.report(features.skipped + features.notes);
    constexpr Index rowsPerPrint = 1024;
    Table table(QStringList{"file", "time_s"} + numberedColumns("feature_", features.files.front()->frames.cols()));
    print(table.header());
    for (std::size_t f = 0; f < features.files.size(); ++f) {
        const FileFeatures& file = *features.files[f];
        const Cell path(imported.recordings[features.excerpts[f].source].path);
        for (Index frame = 0; frame < file.frames.rows(); ++frame) {
            table.add(path).add(Cell(file.grid.centre(static_cast<double>(frame)), 6));
            table.addNumbers(file.frames.row(frame), 5).endRow();
            if (frame % rowsPerPrint == 0)
                print(table.takeRows());
        }
    }
    print(table.takeRows());
}

} // namespace

Command featuresCommand()
{
    return {"features", Tr::tr("Print the preprocessed frames that the vocabulary is learned from."),
            withAnalysisOptions({audioOption(), presetOption()}), printFeatures};
}

} // namespace refrain::cli
