#include "core/scene/spectrogram/SpectrogramTiles.h"
#include "core/scene/timeline/Scene.h"
#include "tests/core/scene/Pictures.h"
#include "tests/support/Support.h"
#include "tests/support/Tones.h"

using namespace refrain;
using namespace refrain::test;

class SpectrogramTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 8000;
    QTemporaryDir folder_;
    Cache cache_{Index(200) << 20, {}};

    static std::vector<float> hiss(int seconds, float amplitude)
    {
        const Matrix second = randomMatrix(1, 7919, 1);
        std::vector<float> samples(Index(seconds) * rate);
        for (Index i = 0; i < std::ssize(samples); ++i)
            samples[i] = amplitude * second(0, i % second.cols());
        return samples;
    }

    static void addTone(std::vector<float>& samples, double atS, double lengthS, double hz, float amplitude)
    {
        auto place = samples.begin() + std::lround(atS * rate);
        for (const float sample : sine(hz, rate, static_cast<int>(lengthS * rate), amplitude))
            *place++ += sample;
    }

    /// One bin of one Hann window, summed term by term, in dB of a full-scale sine.
    static double plainDb(std::span<const float> samples, Index centre, int window, Index bin)
    {
        std::complex<double> sum;
        for (int i = 0; i < window; ++i) {
            const double turn = 2 * std::numbers::pi * i / window;
            if (const Index at = centre - window / 2 + i; at >= 0 && at < std::ssize(samples))
                sum += samples[at] * (1 - std::cos(turn)) / 2 * std::polar(1.0, turn * static_cast<double>(bin));
        }
        return 20 * std::log10(std::abs(sum) * 4 / window);
    }

private Q_SLOTS:
    void tilesAreAPlainStftPooledByMaximum()
    {
        constexpr int window = 64;
        const Recording recording = writeRecording(folder_.filePath("tiles.wav"), hiss(10, 0.1F), rate);
        const Signal stored = readSignal(recording.path, 1, 0);
        const SpectrogramTiles tiles({{recording}}, 1, window, rate / 2.0, cache_);
        for (const auto& [level, hop, group] : {std::tuple(-2, 8, 1), {0, 32, 1}, {2, 32, 4}}) {
            for (const Index column : {0, 1, 255, 256, 511, 600}) { // Both sides of each seam.
                const auto tile = tiles.make(level, column / SpectrogramTiles::tileColumns, {});
                for (Index bin = 0; bin < tiles.rows(); ++bin) {
                    double expected = -150;
                    for (Index frame = column * group; frame < (column + 1) * group; ++frame)
                        expected = std::max(expected, plainDb(stored.samples, frame * hop, window, bin));
                    const float found = SpectrogramTiles::decibels.value(
                        tile->at(column % SpectrogramTiles::tileColumns * tiles.rows() + bin));
                    QVERIFY2(std::abs(found - expected) < 0.35,
                             qPrintable(QString("level %1, column %2, bin %3").arg(level).arg(column).arg(bin)));
                }
            }
        }
    }

    void aShortCallKeepsItsLevelAndPlaceWhenZoomedOut()
    {
        std::vector<float> samples = hiss(1200, 0.001F);
        addTone(samples, 777.7, 0.05, 1000, 0.1F);
        const Lane lane = spectrogramLane(writeRecording(folder_.filePath("long.wav"), samples, rate),
                                          {.windowSamples = 256, .highHz = 4000}, cache_);
        for (const TimeRange range : {TimeRange{0, 1200}, {700, 900}, {770, 785}}) {
            const Viewport view{range, 300, 30}; // Fewer pixels than rows too.
            const LaneImage image = finished(lane.render, view);
            const Index x = view.pixels().cellAt(777.725);
            QVERIFY(std::abs(levelAt(image, x, 0.25) + 20) < 1);
            QVERIFY(levelAt(image, x - 2, 0.25) < -55 && levelAt(image, x + 2, 0.25) < -55);
        }
    }

    void aToneLiesAtItsHeightOnEveryAxis()
    {
        std::vector<float> samples = hiss(3, 0.001F);
        addTone(samples, 0, 3, 1500, 0.3F);
        const Recording recording = writeRecording(folder_.filePath("tone.wav"), samples, rate);
        // Slaney's mels: 1.5 at 100 Hz, 20.9 at 1500 Hz and 35.2 at 4000 Hz.
        for (const auto& [scale, height] : {std::pair(AxisScale::Linear, 1400 / 3900.0),
                                            {AxisScale::Log, std::log(15) / std::log(40)},
                                            {AxisScale::Mel, 19.4 / 33.66}}) {
            const Lane lane = spectrogramLane(recording, {1, 1024, 100, 4000, scale}, cache_);
            QVERIFY(std::abs(lane.axis().heightOf(1500) - height) < 0.002);
            QCOMPARE(lane.axis().valueAt(lane.axis().heightOf(1500)), 1500.0);
            const LaneImage image = finished(lane.render, {{1, 2}, 10, 200});
            QVERIFY(levelAt(image, 5, height) > -17);
            QVERIFY(levelAt(image, 5, height + 0.02) < -50 && levelAt(image, 5, height - 0.02) < -50);
        }
    }

    void aToneKeepsItsLevelWithAnyWindow()
    {
        std::vector<float> samples = hiss(3, 1e-5F);
        addTone(samples, 0, 3, 1500, 0.1F);
        const Recording recording = writeRecording(folder_.filePath("shapes.wav"), samples, rate);
        const auto picture = [&](WindowShape shape, int window, std::optional<double> overlap = {},
                                 double offsetDb = 0) {
            const SpectrogramSettings settings{
                .windowSamples = window, .highHz = 4000, .shape = shape, .overlap = overlap, .offsetDb = offsetDb};
            return finished(spectrogramLane(recording, settings, cache_).render, {{1, 2}, 10, 100});
        };
        constexpr double height = 0.375;
        for (const WindowShape shape : {WindowShape::Hann, WindowShape::Hamming, WindowShape::Blackman,
                                        WindowShape::BlackmanHarris, WindowShape::Rectangular})
            for (const int window : {256, 301})
                QVERIFY(std::abs(levelAt(picture(shape, window, 0.75), 5, height) + 20) < 0.5);
        QVERIFY(levelAt(picture(WindowShape::Rectangular, 301), 5, 0.45) >
                levelAt(picture(WindowShape::Blackman, 301), 5, 0.45) + 30);
        QVERIFY(std::abs(levelAt(picture(WindowShape::Hann, 256, {}, 170), 5, height) - 150) < 0.5);
        QCOMPARE(SpectrogramTiles({{recording}}, 1, 400, 4000, cache_, WindowShape::Hann, 0.9).grid(0).stepS,
                 40.0 / rate);
    }

    void theAutomaticWindowFollowsTheBandAndTheZoom()
    {
        const auto windowMs = [](double lowHz, double highHz, double shownS) {
            return SpectrogramSettings{.windowSamples = 0, .lowHz = lowHz, .highHz = highHz}.windowFor(32'000, shownS) /
                   32.0;
        };
        QCOMPARE(windowMs(0, 10'000, 4), 8.0);
        QCOMPARE(windowMs(100, 1500, 20), 64.0);
        QVERIFY(windowMs(0, 4000, 1) < windowMs(0, 4000, 60));
        QCOMPARE(windowMs(0, 4000, 86'400), windowMs(0, 4000, 60)); // So zooming out needs no second pass.
    }

    void denoisingTakesOutAHumThatComesAndKeepsACall()
    {
        std::vector<float> samples = hiss(400, 0.001F);
        addTone(samples, 250, 150, 500, 0.1F);
        addTone(samples, 340, 1, 2000, 0.1F);
        const Recording recording = writeRecording(folder_.filePath("hum.wav"), samples, rate);
        const auto picture = [&](bool denoised) {
            const SpectrogramSettings settings{.windowSamples = 256, .highHz = 4000, .denoised = denoised};
            return finished(spectrogramLane(recording, settings, cache_).render, {{335, 345}, 100, 60});
        };
        const LaneImage plain = picture(false), clean = picture(true);
        QVERIFY(std::abs(levelAt(plain, 55, 0.125) - levelAt(plain, 55, 0.501)) < 1);
        QVERIFY(levelAt(clean, 55, 0.125) < clean.darkest);
        QVERIFY(levelAt(clean, 55, 0.501) > 50);
    }

    void aLongRecordingIsSketchedFirstAndItsOverviewKeptOnDisk()
    {
        std::vector<float> samples = hiss(8400, 0.001F);
        addTone(samples, 5000, 0.05, 1000, 0.1F);
        const Recording recording = writeRecording(folder_.filePath("hours.wav"), samples, rate);
        std::vector<LaneImage> pictures[2];
        for (std::vector<LaneImage>& given : pictures) {
            Cache session(Index(200) << 20, folder_.filePath("cache"));
            spectrogramLane(recording, {.windowSamples = 512, .highHz = 4000}, session)
                .render({{0, 8400}, 400, 50}, {}, [&](LaneData data) { given.push_back(std::get<LaneImage>(data)); });
        }
        QVERIFY(pictures[0].size() > 1 && std::ranges::count(pictures[0].front().levels, 0) == 0);
        QCOMPARE(pictures[1].size(), 1U);
        QVERIFY(pictures[1].front().levels == pictures[0].back().levels);
    }
};

REFRAIN_TEST(SpectrogramTest)
#include "SpectrogramTest.moc"
