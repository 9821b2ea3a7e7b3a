// What any analysis must pay, for speed.py: decoding recordings at a model's rate, and their FFTs, on all cores.

#include "core/audio/AudioFolder.h"
#include "core/audio/OpenSamples.h"
#include "core/base/Parallel.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QJsonDocument>

using namespace refrain;

class FloorBench : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decodeAndTransform()
    {
        const QJsonObject request = QJsonDocument::fromJson(qgetenv("REFRAIN_BENCH")).object();
        const ProjectState project = readProject(request["project"].toString());
        const ForegroundSettings view = UnitAudio(project, loadAnalysis(project).get()).settings().foreground;
        const Stft stft = view.stft();
        const QStringList paths = findRecordings({request["audio"].toString()});
        Stopwatch watch;
        parallelFor(paths.size(), [&](Index file) {
            constexpr Index framesAtOnce = 2000;
            const Samples samples = streamSamples(paths[file], 1, view.sampleRate);
            const Index frames = stft.frameCount(samples.length);
            for (Index first = 0; first < frames; first += framesAtOnce)
                stft.visit(samples, first, std::min(first + framesAtOnce, frames), 0, [](Index, auto) {});
        });
        writeFile(request["result"].toString(), QByteArray::number(watch.lap()));
    }
};

REFRAIN_TEST(FloorBench)
#include "FloorBench.moc"
