#include "app/cli/Session.h"
#include "core/pipeline/topics/Corpus.h"
#include "core/tables/Csv.h"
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
    QString header = "file,time_s";
    for (Index column = 0; column < features.files.front()->frames.cols(); ++column)
        header += QString(",feature_%1").arg(column);
    print(header.toUtf8() + '\n');
    for (std::size_t f = 0; f < features.files.size(); ++f) {
        const FileFeatures& file = *features.files[f];
        const QString path = csvCell(imported.recordings[features.excerpts[f].source].path);
        for (Index frame = 0; frame < file.frames.rows(); ++frame) {
            QString row = path + ',' + csvNumber(file.grid.centre(static_cast<double>(frame)), 6);
            for (const float value : file.frames.row(frame))
                row += ',' + csvNumber(value, 5);
            print(row.toUtf8() + '\n');
        }
    }
}

} // namespace

Command featuresCommand()
{
    return {"features", Tr::tr("Print the preprocessed frames that the vocabulary is learned from."),
            withAnalysisOptions({audioOption(), presetOption()}), printFeatures};
}

} // namespace refrain::cli
