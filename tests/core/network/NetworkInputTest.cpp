#include "core/base/Parallel.h"
#include "core/base/Serialise.h"
#include "core/pipeline/network/NetProgram.h"
#include "core/pipeline/network/NetworkEmbedder.h"
#include "core/pipeline/network/NetworkTraining.h"
#include "core/pipeline/network/TrackClips.h"
#include "core/pipeline/network/TripletLoader.h"
#include "tests/core/network/ToneTracks.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

/// All that needs no refrain-net.
class NetworkInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShortTrackRepeatsAtAnyRate()
    {
        ToneTracks made;
        std::vector<float> samples = sine(1000, 44100, 2 * 44100, 0.5F);
        std::fill(samples.begin() + 44100, samples.end(), 0.F);
        made.add(samples, 0, 44100);
        const Buffer<float> clip = readClip(made.tracks[0], 1);
        QCOMPARE(std::ssize(clip), clipSamples);
        for (int second = 0; second < 5; ++second) {
            const auto part = std::span(clip).subspan(second * clipSampleRate, clipSampleRate);
            QVERIFY(std::abs(toneAmplitude(part, 1000, clipSampleRate) - (second % 2 ? 0.5 : 0)) < 0.01);
        }
    }

    void aTrackTooShortForASelfJoinGivesItsMostActiveWindow()
    {
        ToneTracks made;
        for (const double callS : {0.1, 6.8}) {
            std::vector<float> samples = ToneTracks::hiss(7.4, 1);
            ToneTracks::addNote(samples, 0, 7.4, 700); // A hum is no activity.
            ToneTracks::addNote(samples, callS, 0.5, 4000);
            made.add(samples);
            const SoftLabel& label = made.labels.back();
            QVERIFY(!label.fromMotif && label.startS <= callS && label.startS + clipS >= callS + 0.5);
            QCOMPARE(label.indexPairs, (std::vector<ClipPair>{{label.startS, label.neighbourS}}));
        }
    }

    void tracksOfAnyLengthGetALabel()
    {
        ToneTracks made;
        for (const double seconds : {0.001, 1.0, 5.0, 7.49, 7.5, 7.51, 7.6, 9.0}) {
            made.add(ToneTracks::hiss(seconds, 1));
            const SoftLabel& label = made.labels.back();
            QCOMPARE(label.fromMotif, seconds > 7.5);
            QVERIFY(!label.indexPairs.empty() && label.startS <= std::max(seconds - clipS, 0.0));
        }
        made.add(std::vector<float>(20 * clipSampleRate));
        QVERIFY(!made.labels.back().fromMotif && !made.labels.back().indexPairs.empty());
    }

    void theMotifIsTheTuneThatRepeatsAndNeverDigitalSilence()
    {
        std::vector<float> samples = ToneTracks::hiss(40, 1);
        Random other(1);
        for (int second = 0; second < 40; ++second) {
            const bool inTune = second % 20 >= 3 && second % 20 < 13;
            const Index semitone = inTune ? second % 20 * 5 % 12 : other.below(12);
            ToneTracks::addNote(samples, second, 1, 880 * std::exp2(static_cast<double>(semitone) / 12));
        }
        samples.resize(70 * clipSampleRate);
        ToneTracks made;
        made.add(samples);
        const SoftLabel& label = made.labels[0];
        QVERIFY(label.fromMotif && std::fmod(label.startS, 20) >= 3 && std::fmod(label.startS, 20) <= 8);
        QVERIFY(std::abs(std::abs(label.neighbourS - label.startS) - 20) < 0.15);
        QCOMPARE(label.indexPairs.size(), 8);
        QVERIFY(std::abs(label.indexPairs[1].anchorS - 5) < 0.15 &&
                std::abs(label.indexPairs[1].neighbourS - 25) < 0.15);

        Cache cache(0, made.folder.filePath("cache"));
        QCOMPARE(softLabel(made.tracks[0], {cache}), label);
        const Task cancelled; // It would stop any work.
        cancelled.cancel();
        QCOMPARE(softLabel(made.tracks[0], {cache, cancelled}), label);
    }

    void batchesAreTheSameFromDiskOnOneThreadAndAfterSkipping()
    {
        ToneTracks made;
        made.addSingers(4, 1);
        const NetworkSettings settings{.tripletSource = TripletSource::Overlapping, .batch = 4};
        TripletLoader held(made.tracks, made.labels, settings, {}), streamed(made.tracks, made.labels, settings, {}, 0);
        const std::string first = toBytes(held.next({})), second = toBytes(held.next({}));
        streamed.skip(1);
        setThreadLimit(1);
        QVERIFY(toBytes(streamed.next({})) == second && second != first);
        setThreadLimit(0);
        for (const Track& track : made.tracks)
            QFile::remove(track.recording.path);
        held.next({});
        QVERIFY(errorOf([&] { streamed.next({}); }).contains("does not exist"));
    }

    void damagedWeightsAreRefused()
    {
        const NetworkSettings settings{.dimensions = 8, .width = 2};
        const auto model = fromBytes<NetworkModel>(toBytes(NetworkModel::of(settings, initialWeights(settings))));
        QVERIFY(toBytes(model.layers()) == toBytes(initialWeights(settings)));
        std::vector<NetworkModel> damaged(4, model);
        damaged[0].weights[model.weights.size() / 2] ^= 1;
        damaged[1].weights.pop_back();
        damaged[2].weights.clear();
        damaged[3].settings.dimensions = 16;
        for (const NetworkModel& each : damaged)
            QVERIFY(errorOf([&] { const NetworkEmbedder embedder(each); }).contains("weights are damaged"));
    }

    void whatIsMissingOrImpossibleIsNamed()
    {
        ToneTracks made;
        made.addSingers(1, 1);
        QVERIFY(errorOf([&] { TripletLoader(made.tracks, made.labels, {}, {}).next({}); }).contains("two recordings"));
        const auto errorWith = [&](const NetworkSettings& settings) {
            return errorOf([&] { trainNetwork(made.tracks, made.labels, settings, {}, {made.cache}); });
        };
        QCOMPARE(errorWith({.width = 640}), "The network's width must be from 2 to 64, not 640.");
        const QByteArray program = qgetenv("REFRAIN_NET");
        const auto restore = qScopeGuard([&] { qputenv("REFRAIN_NET", program); });
        qunsetenv("REFRAIN_NET");
        QVERIFY(!hasNetProgram());
        QVERIFY(errorWith({}).contains(QDir::toNativeSeparators(QCoreApplication::applicationDirPath())));
        QVERIFY(errorWith({}).contains("LibTorch"));
    }
};

REFRAIN_TEST(NetworkInputTest)
#include "NetworkInputTest.moc"
