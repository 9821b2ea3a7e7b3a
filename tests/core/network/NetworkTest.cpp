#include "core/base/Parallel.h"
#include "core/pipeline/network/NetProcess.h"
#include "core/pipeline/network/NetProgram.h"
#include "core/pipeline/network/NetworkEmbedder.h"
#include "core/pipeline/network/NetworkTraining.h"
#include "core/pipeline/network/TripletLoader.h"
#include "core/text/Text.h"
#include "core/triplets/NetworkImage.h"
#include "tests/core/network/ToneTracks.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QProcess>

#include <numeric>
#include <thread>

using namespace refrain;
using namespace refrain::test;

class NetworkTest : public QObject {
    Q_OBJECT

    static constexpr NetworkSettings tiny{.dimensions = 16, .width = 4, .steps = 6, .batch = 10};
    ToneTracks made_;
    QByteArray program_;

    TrainedNetwork train(const NetworkSettings& settings, const TrainingOptions& options = {}, const Task& task = {})
    {
        return trainNetwork(made_.tracks, made_.labels, settings, options, {made_.cache, task});
    }

    /// In place of refrain-net, which it knows as $net.
    void useScript(const QByteArray& lines)
    {
        const QString path = made_.folder.filePath("script");
        writeFile(path, "#!/bin/sh\nnet='" + program_ + "'\n" + lines + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("REFRAIN_NET", path.toLocal8Bit());
    }
    void noteProcessIds() { useScript(R"(echo $$ >"$0.pid"; exec "$net" "$@")"); }
    bool signalProcess(const QString& signal) const
    {
        const QString id = readFile(made_.folder.filePath("script.pid")).trimmed();
        return QProcess::execute("sh", {"-c", "kill -" + signal + ' ' + id + " 2>/dev/null"}) == 0;
    }

    /// Frames by bands by channels.
    struct Features {
        Index side = 0;
        Matrix cells;
    };

    static Features slowLayer(const ConvLayer& layer, const Features& input)
    {
        Features output{input.side / layer.stride};
        output.cells = Matrix(output.side * output.side, layer.outputs);
        for (Index cell = 0; cell < output.cells.rows(); ++cell) {
            const float* weight = layer.kernel.data();
            for (int out = 0; out < layer.outputs; ++out) {
                float sum = 0;
                for (int in = 0; in < layer.inputs; ++in) {
                    for (int tap = 0; tap < layer.side * layer.side; ++tap, ++weight) {
                        const Index y = cell / output.side * layer.stride + tap / layer.side - layer.side / 2;
                        const Index x = cell % output.side * layer.stride + tap % layer.side - layer.side / 2;
                        if (y >= 0 && y < input.side && x >= 0 && x < input.side)
                            sum += *weight * input.cells(y * input.side + x, in);
                    }
                }
                output.cells(cell, out) =
                    (sum - layer.mean[out]) / std::sqrt(layer.variance[out] + 1e-5F) * layer.scale[out] +
                    layer.shift[out];
            }
        }
        return output;
    }

    static std::vector<float> slowEmbedding(const NetworkWeights& layers, std::span<const float> image)
    {
        const auto rectified = [](Features features) {
            for (float& value : features.cells.values())
                value = std::max(value, 0.F);
            return features;
        };
        auto layer = layers.begin();
        Features features = rectified(slowLayer(*layer++, {imageSide, Matrix({image.data(), imageCells, 1})}));
        for (int block = 0; block < 10; ++block) {
            const Features inner = rectified(slowLayer(*layer++, features));
            const Features residual = slowLayer(*layer++, inner);
            if (residual.side != features.side)
                features = slowLayer(*layer++, features);
            for (std::size_t i = 0; i < features.cells.values().size(); ++i)
                features.cells.values()[i] += residual.cells.values()[i];
            features = rectified(features);
        }
        std::vector<float> means(features.cells.cols());
        for (std::size_t i = 0; i < features.cells.values().size(); ++i)
            means[i % means.size()] += features.cells.values()[i] / 16;
        return means;
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!hasNetProgram())
            QSKIP("built without LibTorch");
        program_ = qgetenv("REFRAIN_NET");
        qputenv("CUDA_VISIBLE_DEVICES", "-1"); // Only on the processor are results exact.
        made_.addSingers(8, 1);
    }

    void cleanup()
    {
        qputenv("REFRAIN_NET", program_);
        setThreadLimit(0);
    }

    void itLearnsToOrderTripletsOfOtherTracks()
    {
        ToneTracks heldOut;
        heldOut.addSingers(8, 2);
        NetworkSettings settings = tiny, drawing{.steps = 3, .batch = 32, .seed = 9};
        settings.steps = 0;
        const double before = tripletsInOrder(train(settings).model, heldOut.tracks, heldOut.labels, drawing);
        settings.steps = 40;
        std::vector<double> losses;
        const TrainedNetwork trained = train(settings, {.onLoss = [&](int, double loss) { losses.push_back(loss); }});
        const double after = tripletsInOrder(trained.model, heldOut.tracks, heldOut.labels, drawing);
        qInfo("in order: %.3f untrained, %.3f trained", before, after);
        QVERIFY(after > before + 0.15);
        QCOMPARE(losses.size(), 40);
        QVERIFY(std::accumulate(losses.end() - 10, losses.end(), 0.0) / 10 < 0.7 * tripletMargin);
    }

    void gradientsAreTheSlopesOfTheLoss()
    {
        const NetworkWeights weights = initialWeights(tiny);
        const std::string batch = toBytes(TripletLoader(made_.tracks, made_.labels, tiny, {}).next({}));
        NetProcess process({weights}, {});
        const auto lossWith = [&](const NetworkWeights& changed) {
            process.send(NetRequest::Start, toBytes(TrainingState{changed}), {});
            process.receive<bool>({});
            process.send(NetRequest::Step, batch, {});
            return process.receive<StepResult>({}).loss;
        };
        lossWith(weights);
        process.send(NetRequest::Save, {}, {});
        const auto learned = process.receive<TrainingState>({});
        for (const std::size_t layer : {std::size_t(0), std::size_t(7), weights.size() - 3, weights.size() - 1}) {
            const std::vector<float>& tenth = learned.gradientMeans[3 * layer]; // Of the gradient, after one step.
            const double length = std::sqrt(std::inner_product(tenth.begin(), tenth.end(), tenth.begin(), 0.0));
            const auto lossAt = [&](double distance) {
                NetworkWeights changed = weights;
                for (std::size_t i = 0; i < tenth.size(); ++i)
                    changed[layer].kernel[i] += static_cast<float>(distance * tenth[i] / length);
                return lossWith(changed);
            };
            const double slope = (lossAt(5e-5) - lossAt(-5e-5)) / 1e-4;
            QVERIFY2(std::abs(slope / (10 * length) - 1) < 0.1,
                     qPrintable(QString("%1 %2").arg(slope).arg(10 * length)));
        }
    }

    void aCrashOrACancelLosesOnlyTheStepsSinceTheCheckpoint()
    {
        std::vector<double> losses;
        const auto record = [&](int step, double loss) {
            QCOMPARE(step, std::ssize(losses) + 1);
            losses.push_back(loss);
        };
        const std::string unbroken = train(tiny, {.onLoss = record}).model.weights;
        const std::vector<double> unbrokenLosses = std::exchange(losses, {});

        const QTemporaryDir folder;
        noteProcessIds();
        const QString error = errorOf([&] {
            train(tiny, {folder.path(), [&](int step, double) { step == 2 && signalProcess("9"); }, 0});
        });
        QVERIFY2(error.contains("crashed") && error.contains("from step 2"), qPrintable(error));
        const Task task;
        const auto cancelAtStep4 = [&](int step, double) { step == 4 ? task.cancel() : void(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(tiny, {folder.path(), cancelAtStep4, 0}, task));
        QVERIFY(!signalProcess("0"));

        setThreadLimit(1);
        const TrainedNetwork resumed = train(tiny, {folder.path(), record});
        QCOMPARE(resumed.resumedSteps, 4);
        QCOMPARE(losses, unbrokenLosses);
        QVERIFY(resumed.model.weights == unbroken);

        // The finished run needs no training, and a damaged checkpoint gives way to the one before.
        QCOMPARE(train(tiny, {folder.path()}).resumedSteps, 6);
        QVERIFY(QFile::resize(QDir(folder.path()).entryInfoList(QDir::Files).back().filePath(), 1000));
        QCOMPARE(train(tiny, {folder.path()}).resumedSteps, 4);
        NetworkSettings other = tiny;
        other.steps = 2;
        QCOMPARE(train(other, {folder.path()}).resumedSteps, 2);
        other.seed = 2;
        QCOMPARE(train(other, {folder.path()}).resumedSteps, 0);
    }

    void checkpointsThatCannotBeWrittenDoNotStopTheTraining()
    {
        NetworkSettings settings = tiny;
        settings.steps = 1;
        QVERIFY(train(settings, {made_.tracks[0].recording.path + "/under a file"}).model.weights ==
                train(settings).model.weights);
    }

    void embeddingsAreThoseOfPlainLoopsFromAnyThreadAndAfterACrash()
    {
        const NetworkModel model = train(tiny).model;
        noteProcessIds();
        const NetworkEmbedder embedder(model);
        const Matrix images = randomMatrix(260, imageCells, 1), together = embedder.embed(images);
        QCOMPARE(together.rows(), 260);
        for (const Index i : {0, 259})
            QVERIFY(largestDifference(together.row(i), slowEmbedding(model.layers(), images.row(i))) < 1e-3);
        QVERIFY(largestDifference(together.row(0), together.row(259)) > 1e-2);
        QCOMPARE(embedder.embed({}).rows(), 0);

        QVERIFY(signalProcess("9"));
        QVERIFY(errorOf([&] { embedder.embed(images); }).contains("crashed"));
        Matrix apart(12, tiny.dimensions);
        parallelFor(12, [&](Index i) { apart.setRow(i, embedder.embed(images.middleRows(i, 1)).values()); });
        QVERIFY(largestDifference(apart.values(), together.values().first(12 * tiny.dimensions)) < 1e-3);
    }

    void aProgramThatFailsOrHangsIsReportedOrEnded()
    {
        useScript("echo 'libtorch.so: cannot open shared object file' >&2; exit 127");
        QCOMPARE(errorOf([&] { train(tiny); }), "refrain-net failed (libtorch.so: cannot open shared object file).");
        useScript("echo 'something else altogether'; exec cat >/dev/null");
        QVERIFY(errorOf([&] { train(tiny); }).contains("does not belong to this version"));

        noteProcessIds();
        const Task task;
        std::jthread canceller;
        const auto hang = [&](int, double) {
            QVERIFY(signalProcess("STOP"));
            canceller = std::jthread([&] {
                QTest::qSleep(200);
                task.cancel();
            });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(tiny, {.onLoss = hang}, task));
        QVERIFY(!signalProcess("0"));
    }
};

REFRAIN_TEST(NetworkTest)
#include "NetworkTest.moc"
