// Trains the triplet network on two thirds of each species' tracks, and scores triplets from the rest.
//   bench_network FOLDER [source=motifs|index|overlap] [width=N] [dimensions=N] [batch=N] STEPS..
// It prints one line of JSON for each number of steps. network_tables.py makes the tables from them.

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/network/NetworkTraining.h"
#include "core/pipeline/network/SoftLabels.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>
#include <ctime>

using namespace refrain;

namespace {

struct Share {
    std::vector<Track> tracks;
    std::vector<SoftLabel> labels;
};

std::array<Share, 2> trainingAndHeldOut(const QString& folder, const Context& context)
{
    std::array<Share, 2> shares;
    const QFileInfoList species = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    for (Index i = 0; i < species.size(); ++i) {
        const std::vector<Recording> recordings = importRecordings({species[i].filePath()}).recordings;
        for (std::size_t n = 0; n < recordings.size(); ++n)
            shares[n % 3 == 2].tracks.push_back({recordings[n], 1, i});
    }
    for (Share& share : shares) {
        share.labels.resize(share.tracks.size());
        parallelFor(std::ssize(share.tracks), [&](Index i) { share.labels[i] = softLabel(share.tracks[i], context); });
    }
    return shares;
}

void benchmark(const QStringList& arguments)
{
    const auto option = [&](const QString& name, const QVariant& fallback) {
        const QStringList given = arguments.filter(QRegularExpression('^' + name + '='));
        return given.isEmpty() ? fallback : given.back().section('=', 1);
    };
    NetworkSettings settings;
    settings.width = option("width", settings.width).toInt();
    settings.dimensions = option("dimensions", settings.dimensions).toInt();
    settings.batch = option("batch", settings.batch).toInt();
    const qsizetype source = QStringList({"motifs", "index", "overlap"}).indexOf(option("source", "index").toString());
    if (source < 0)
        throw Error("unknown source");
    settings.tripletSource = static_cast<TripletSource>(source);

    Cache cache(0, Cache::defaultFolder());
    const auto [training, heldOut] = trainingAndHeldOut(arguments.value(1), {cache});
    for (const QString& steps : arguments.filter(QRegularExpression("^\\d+$"))) {
        settings.steps = steps.toInt();
        const std::clock_t before = std::clock();
        const TrainedNetwork trained = trainNetwork(training.tracks, training.labels, settings,
                                                    {Cache::defaultFolder() + "/checkpoints"}, {cache});
        QJsonObject line{{"steps", settings.steps},
                         {"new_steps", settings.steps - trained.resumedSteps},
                         {"cuda", trained.usedCuda},
                         {"training_s", trained.trainingS},
                         {"waiting_share", trained.waitingShare},
                         {"loader_cpu_s", static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC}};
        NetworkSettings drawing{.tripletSource = settings.tripletSource, .batch = 32, .seed = 2};
        for (const bool augmented : {true, false}) {
            drawing.augment = augmented;
            drawing.steps = augmented ? 12 : 4;
            line[augmented ? "in_order_augmented" : "in_order_plain"] =
                tripletsInOrder(trained.model, heldOut.tracks, heldOut.labels, drawing);
        }
        std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData());
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        benchmark(QCoreApplication::arguments());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
