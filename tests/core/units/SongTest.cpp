#include "core/base/Random.h"
#include "core/units/SongScale.h"
#include "core/units/UnitModel.h"
#include "tests/support/Support.h"

using namespace refrain;

/// On a song of up-sweeps, down-sweeps and tones of one band and one length, in an order that tells nothing.
class SongTest : public QObject {
    Q_OBJECT

    struct Song {
        double unitS = 1;
        double lowHz = 400;
        int units = 45;
        float level = 3;

        double durationS() const { return 2.5 * unitS * (units + 1); }
        double onsetS(Index unit) const { return 2.5 * unitS * (static_cast<double>(unit) + 0.5); }
        static int kind(Index unit) { return static_cast<int>(Random(7, unit).below(3)); }

        Samples at(int rate) const
        {
            const auto samples = std::make_shared<Matrix>(test::randomMatrix(1, std::lround(durationS() * rate), 1));
            const Index length = std::lround(unitS * rate);
            for (Index unit = 0; unit < units; ++unit) {
                const double pitch = Random(8, unit).uniform(0.97, 1.03) * lowHz;
                double phase = 0;
                for (Index i = 0; i < length; ++i) {
                    const double along = static_cast<double>(i) / static_cast<double>(length);
                    phase += 2 * std::numbers::pi * pitch * (1 + std::array{along, 1 - along, 0.5}[kind(unit)]) / rate;
                    (*samples)(0, std::lround(onsetS(unit) * rate) + i) +=
                        static_cast<float>(level * std::min({20 * along, 20 - 20 * along, 1.0}) * std::sin(phase));
                }
            }
            return {samples->cols(), [samples](Index first, Index end, Buffer<float>&) {
                        return std::as_const(*samples).values().subspan(first, end - first);
                    }};
        }

        SongScale survey(int rate) const
        {
            const SurveySource source{durationS(), rate, [this](int wanted) { return at(wanted); }};
            return surveySong({&source, 1}, 0, 1e6);
        }
    };

    static DescribedUnits unitsIn(const Samples& samples, FrameSpan frames, const UnitSettings& settings)
    {
        return findUnits(readStretch(samples, frames, settings.foreground), settings);
    }

    static void findsUnitsAndTypes(const Song& song, const UnitSettings& settings)
    {
        const Samples samples = song.at(settings.foreground.sampleRate);
        const DescribedUnits found = unitsIn(samples, stretchesOf(samples, settings.foreground).front(), settings);
        QCOMPARE(std::ssize(found.units), song.units);
        const UnitModel model = UnitModel::fit({&found, 1}, settings, 0);
        QCOMPARE(model.automaticTypeCount(), 3);
        const std::vector<int> types = model.tree.typesOfLeaves(3);
        std::map<int, int> kindOfType;
        Index i = 0;
        for (const auto& [unit, leaf, naming] : model.classify(found)) {
            QVERIFY(std::abs(unit.onsetS - song.onsetS(i)) < 0.4 * song.unitS);
            QVERIFY(std::abs(unit.offsetS - song.onsetS(i) - song.unitS) < 0.4 * song.unitS);
            QVERIFY(unit.lowHz > 0.7 * song.lowHz && unit.lowHz < 1.5 * song.lowHz);
            QVERIFY(unit.highHz > 1.5 * song.lowHz && unit.highHz < 2.5 * song.lowHz);
            QCOMPARE(kindOfType.emplace(types[leaf], Song::kind(i)).first->second, Song::kind(i));
            ++i;
        }
    }

private Q_SLOTS:
    void aWhalesSweepsAndTonesAreThreeTypes()
    {
        const SongScale scale = Song().survey(16000);
        QVERIFY(scale.settings == UnitSettings::of(SongKind::Slow));
        findsUnitsAndTypes({}, scale.settings);
    }

    void soAreABirds()
    {
        const Song bird{.unitS = 0.07, .lowHz = 2500, .level = 20};
        const SongScale scale = bird.survey(44100);
        QVERIFY(scale.settings == UnitSettings::of(SongKind::Quick));
        findsUnitsAndTypes(bird, scale.settings);
    }

    void theBandFollowsAHighSlowSong()
    {
        const Song dolphin{.lowHz = 6000, .units = 12};
        const SongScale scale = dolphin.survey(48000);
        QVERIFY(scale.kind == SongKind::Slow);
        QVERIFY(scale.settings.foreground.maxHz > 12000);
        QVERIFY(std::abs(scale.typicalUnitS - 1) < 0.3);
    }

    void aBatsSweepsAreHeardInUltrasound()
    {
        const Song bat{.unitS = 0.005, .lowHz = 30'000, .level = 20};
        const SongScale scale = bat.survey(250'000);
        QVERIFY(std::abs(scale.typicalUnitS - bat.unitS) < 0.002);
        findsUnitsAndTypes(bat, scale.settings);
    }

    void aHighSampleRateAloneChangesNothing()
    {
        QVERIFY(Song({.units = 4}).survey(192'000).settings == UnitSettings::of(SongKind::Slow));
        QCOMPARE(Song({.units = 2, .level = 0}).survey(192'000).typicalUnitS, 0.0);
    }

    void noiseHasNoSong()
    {
        const Song none{.level = 0};
        const SongScale scale = none.survey(44100);
        QCOMPARE(scale.typicalUnitS, 0.0);
        QVERIFY(unitsIn(none.at(8000), {0, 7000}, scale.settings).units.empty());
        QVERIFY(unitsIn(none.at(24000), {0, 30000}, UnitSettings::of(SongKind::Quick)).units.empty());
    }

    void stretchesGiveTheResultOfTheWhole()
    {
        const UnitSettings settings;
        const Samples samples = Song().at(8000);
        const Index frames = stretchesOf(samples, settings.foreground).back().end;
        const DescribedUnits whole = unitsIn(samples, {0, frames}, settings);
        const UnitModel model = UnitModel::fit({&whole, 1}, settings, 0);
        const std::vector<TypedUnit> expected = model.classify(whole);

        UnitStream stream;
        std::vector<TypedUnit> streamed;
        for (Index begin = 0; begin < frames; begin += 1024) {
            const FrameSpan own{begin, std::min(begin + 1024, frames)};
            std::ranges::copy(stream.push(model, unitsIn(samples, own, settings), own.end == frames),
                              std::back_inserter(streamed));
        }
        QCOMPARE(streamed.size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            QCOMPARE(streamed[i].unit.onsetS, expected[i].unit.onsetS);
            QCOMPARE(streamed[i].unit.offsetS, expected[i].unit.offsetS);
            QCOMPARE(streamed[i].leaf, expected[i].leaf);
        }
    }
};

REFRAIN_TEST(SongTest)
#include "SongTest.moc"
